id: no-duplicate-key
title: Set each key once
