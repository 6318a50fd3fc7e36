// The part of TypeBox that we use. The build bundles this module: the whole library is hundreds of files, which every
// command would load as it starts.
export {
  Array,
  Boolean,
  Integer,
  Literal,
  Null,
  Number,
  Object,
  Optional,
  Record,
  String,
  Union,
  Unknown,
  Unsafe,
} from 'typebox';
