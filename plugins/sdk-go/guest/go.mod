// It requires nothing, since it is built with the versions that the operator has. A later go line would
// raise the operator's own, and so change the meaning of its loops; each file asks for Go 1.24 instead.
module oarlock.dev/guest

go 1.20
