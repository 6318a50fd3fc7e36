title: Case
validator: { module: ./v.mjs }
exampleFilename: a.txt
site:
  language: zh-CN
  pages: guides
