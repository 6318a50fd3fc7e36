rules:
  - id: zh-rule
    title: 禁止在循环里面声明函数
    description: 每次迭代都会创建新的闭包，导致内存浪费和意外的变量捕获。
    fixtures: [{ code: "BAD zh-rule\n", outcome: error }]
  - id: ja-rule
    title: 未使用の変数を禁止する
    description: 宣言された後に参照されない識別子は削除してください。
    fixtures: [{ code: "BAD ja-rule\n", outcome: error }]
