//go:build wasip1 && go1.24

package transport

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	utilexec "k8s.io/client-go/util/exec"

	"oarlock.dev/guest/host"
)

// Exec is every remotecommand.Executor. The command's output arrives when it has ended.
// Some executors hold the address as text, and others as a URL.
func Exec(address any, stdin io.Reader, stdout, stderr io.Writer) error {
	target, err := url.Parse(fmt.Sprint(address))
	if err != nil {
		return err
	}
	parts := strings.Split(strings.TrimPrefix(target.Path, "/api/v1/namespaces/"), "/")
	if len(parts) != 4 || parts[3] != "exec" {
		host.Refuse("remotecommand (" + target.Path + "): a plugin can exec in a Pod, but not attach to one")
	}
	var input []byte
	if stdin != nil {
		if input, err = io.ReadAll(stdin); err != nil {
			return err
		}
	}
	var options host.Pairs
	if container := target.Query().Get("container"); container != "" {
		options = host.Pairs{"container", container}
	}
	output, err := host.Exec(parts[0], parts[2], target.Query()["command"], input, options)
	if err != nil {
		return err
	}
	if err = errors.Join(deliver(stdout, output.Stdout), deliver(stderr, output.Stderr)); err != nil || output.ExitCode == 0 {
		return err
	}
	return utilexec.CodeExitError{Err: fmt.Errorf("command terminated with exit code %d", output.ExitCode), Code: output.ExitCode}
}

func deliver(to io.Writer, output []byte) (err error) {
	if to != nil && len(output) > 0 {
		_, err = to.Write(output)
	}
	return err
}
