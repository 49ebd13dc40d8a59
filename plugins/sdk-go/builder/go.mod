module oarlock.dev/builder

go 1.24
