//go:build wasip1 && go1.24

package wasi

import (
	"encoding/binary"
	"io"
	"io/fs"
	"path"
	"syscall"
	"testing/fstest"
	"unsafe"

	"oarlock.dev/guest/host"
)

const root = 3

var (
	// files can be read and not written, as in a container whose root file system is read-only.
	files fstest.MapFS
	// open holds the path and the file of each descriptor after the root's.
	open []openFile
)

type openFile struct {
	path string
	file fs.File
}

// LoadFiles must be called while the operator starts, since no later call can ask for them.
func LoadFiles() {
	if files != nil {
		return
	}
	files = fstest.MapFS{}
	for pairs := host.Files(); len(pairs) > 0; pairs = pairs[2:] {
		files[path.Clean(pairs[0])[1:]] = &fstest.MapFile{Data: []byte(pairs[1])}
	}
}

func descriptor(fd int32) (openFile, syscall.Errno) {
	if at := int(fd - root - 1); at >= 0 && at < len(open) && open[at].file != nil {
		return open[at], 0
	}
	return openFile{}, syscall.EBADF
}

func resolve(folder int32, name *byte, length uint32) string {
	LoadFiles()
	parent, _ := descriptor(folder)
	return path.Join(".", path.Join("/", parent.path, unsafe.String(name, length)))
}

func fileType(isFolder bool) uint8 {
	if isFolder {
		return syscall.FILETYPE_DIRECTORY
	}
	return syscall.FILETYPE_REGULAR_FILE
}

func stat(name string, into *syscall.Stat_t) syscall.Errno {
	info, err := files.Stat(name)
	if err != nil {
		return syscall.ENOENT
	}
	into.Filetype, into.Size, into.Nlink = fileType(info.IsDir()), uint64(info.Size()), 1
	return 0
}

func fd_prestat_get(fd int32, prestat *[2]uint32) syscall.Errno {
	if fd != root {
		return syscall.EBADF
	}
	*prestat = [2]uint32{0, uint32(len("/"))}
	return 0
}

func fd_prestat_dir_name(_ int32, name *byte, _ uint32) syscall.Errno {
	*name = '/'
	return 0
}

// fd_fdstat_get leaves every flag unset, so that Go never hands a file to its poller.
func fd_fdstat_get(int32, unsafe.Pointer) syscall.Errno {
	return 0
}

func path_open(folder int32, _ uint32, name *byte, length, flags uint32, rights, _ uint64, _ uint32, fd *int32) syscall.Errno {
	if flags&(syscall.OFLAG_CREATE|syscall.OFLAG_TRUNC) != 0 || (rights&syscall.RIGHT_FD_WRITE != 0 && flags&syscall.OFLAG_DIRECTORY == 0) {
		return syscall.EROFS
	}
	resolved := resolve(folder, name, length)
	file, err := files.Open(resolved)
	if err != nil {
		return syscall.ENOENT
	}
	open = append(open, openFile{resolved, file})
	*fd = root + int32(len(open))
	return 0
}

func path_filestat_get(folder int32, _ uint32, name *byte, length uint32, into *syscall.Stat_t) syscall.Errno {
	return stat(resolve(folder, name, length), into)
}

func path_readlink(int32, *byte, uint32, *byte, uint32, *uint32) syscall.Errno {
	return syscall.EINVAL
}

func fd_filestat_get(fd int32, into *syscall.Stat_t) syscall.Errno {
	found, errno := descriptor(fd)
	if errno != 0 {
		return errno
	}
	return stat(found.path, into)
}

func fd_close(fd int32) syscall.Errno {
	_, errno := descriptor(fd)
	if errno == 0 {
		open[fd-root-1].file = nil
	}
	return errno
}

type regularFile interface {
	io.ReadSeeker
	io.ReaderAt
}

// use runs an operation on a regular file, whose end is no error.
func use(fd int32, operation func(regularFile) error) syscall.Errno {
	found, errno := descriptor(fd)
	if errno != 0 {
		return errno
	}
	file, isRegular := found.file.(regularFile)
	if !isRegular {
		return syscall.EISDIR
	}
	if err := operation(file); err != nil && err != io.EOF {
		return syscall.EINVAL
	}
	return 0
}

// The buffer may be on the stack, which moves as it grows. So its address is made a pointer before any call.
//
//go:nosplit
func fd_read(fd int32, vector *iovec, _ uint32, read *uint32) syscall.Errno {
	return readInto(fd, host.View(vector.address, vector.length), -1, read)
}

//go:nosplit
func fd_pread(fd int32, vector *iovec, _ uint32, offset uint64, read *uint32) syscall.Errno {
	return readInto(fd, host.View(vector.address, vector.length), int64(offset), read)
}

func readInto(fd int32, into []byte, offset int64, read *uint32) syscall.Errno {
	return use(fd, func(file regularFile) (err error) {
		count, scratch := 0, make([]byte, len(into))
		if offset < 0 {
			count, err = file.Read(scratch)
		} else {
			count, err = file.ReadAt(scratch, offset)
		}
		*read = uint32(copy(into, scratch[:count]))
		return err
	})
}

func fd_seek(fd int32, offset int64, whence uint32, position *uint64) syscall.Errno {
	return use(fd, func(file regularFile) error {
		at, err := file.Seek(offset, int(whence))
		*position = uint64(at)
		return err
	})
}

func fd_readdir(fd int32, into *byte, length uint32, cookie uint64, written *uint32) syscall.Errno {
	found, errno := descriptor(fd)
	if errno != 0 {
		return errno
	}
	entries, err := files.ReadDir(found.path)
	if err != nil {
		return syscall.ENOTDIR
	}
	var encoded []byte
	for at := cookie; at < uint64(len(entries)) && len(encoded) < int(length); at++ {
		// An entry is the next cookie, an inode, the name's length, the type and the name.
		encoded = binary.LittleEndian.AppendUint64(encoded, at+1)
		encoded = binary.LittleEndian.AppendUint64(encoded, at+1)
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(len(entries[at].Name())))
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(fileType(entries[at].IsDir())))
		encoded = append(encoded, entries[at].Name()...)
	}
	*written = uint32(copy(unsafe.Slice(into, length), encoded))
	return 0
}
