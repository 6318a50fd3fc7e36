rules:
  - id: no-$ref-siblings
    title: Put nothing beside $ref
    description: |
      Before OpenAPI 3.1, tools ignore every member that stands beside `$ref`. Wrap the reference in `allOf` to add to it.
    applicability:
      openapi: { "2.0": applies, "3.0": applies, "3.1": not-applicable }
    fixtures:
      - title: A title that is ignored
        path: library-2.0.yaml
        pointer: /paths/~1books~1/get/responses/200/schema
        outcome: error
      - title: A description beside a reference to another file
        code: |
          openapi: 3.0.0
          info: { title: Library, version: '1' }
          paths: {}
          components:
            schemas:
              Key:
                $ref: isbn.yaml
                description: What a book is filed under
        files:
          isbn.yaml: |
            type: string
        pointer: /components/schemas/Key
        outcome: error
        fixedCode: |
          openapi: 3.0.0
          info: { title: Library, version: '1' }
          paths: {}
          components:
            schemas:
              Key:
                allOf:
                  - $ref: isbn.yaml
                description: What a book is filed under
      - title: OpenAPI 3.1 keeps both
        path: library-3.1.yaml
        pointer: /components/schemas/Key
        outcome: not-applicable

  - id: no-nullable
    title: Write null as a type
    description: |
      OpenAPI 3.1 dropped the keyword `nullable`, so a schema that still has it refuses `null`. List `'null'` in `type`.
    applicability:
      openapi: { "2.0": not-applicable, "3.0": not-applicable, "3.1": applies }
    fixtures:
      - title: Left over from OpenAPI 3.0
        code: |
          openapi: 3.1.0
          info: { title: Library, version: '1' }
          components:
            schemas:
              Isbn:
                type: string
                nullable: true
        pointer: /components/schemas/Isbn/nullable
        outcome: error
        fixedCode: |
          openapi: 3.1.0
          info: { title: Library, version: '1' }
          components:
            schemas:
              Isbn:
                type: [string, 'null']
      - title: In OpenAPI 3.0 it is the only way
        path: library-3.0.yaml
        pointer: /components/schemas/Isbn/nullable
        outcome: not-applicable
