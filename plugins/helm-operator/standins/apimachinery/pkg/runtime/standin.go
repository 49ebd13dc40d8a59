package runtime

type Object = any
