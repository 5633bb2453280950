package native

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	readAccess = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	fileAccess = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE
	// firstAccess is all that the first version of Landlock can deny.
	firstAccess = unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1
)

// systemAccess is what the host's C and C++ libraries open by themselves, such as locales and time zones.
var systemAccess = map[string]uint64{
	"/lib": readAccess, "/lib64": readAccess,
	"/usr/lib": readAccess, "/usr/lib64": readAccess, "/usr/share": readAccess,
	"/dev/null": fileAccess, "/dev/urandom": unix.LANDLOCK_ACCESS_FS_READ_FILE,
}

// rulesFor returns Landlock rules under which a process reaches no file of the user's outside a folder.
func rulesFor(folder string) (*os.File, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return nil, os.NewSyscallError("Landlock", errno)
	}
	all := unix.LandlockRulesetAttr{Handled_access_fs: firstAccess}
	if version >= 2 {
		all.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if version >= 3 {
		all.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	descriptor, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&all)), unsafe.Sizeof(all.Handled_access_fs), 0)
	if errno != 0 {
		return nil, os.NewSyscallError("Landlock", errno)
	}
	rules := os.NewFile(descriptor, "Landlock rules")
	for path, access := range systemAccess {
		_ = allow(descriptor, path, access) // not every system has each
	}
	if err := allow(descriptor, folder, all.Handled_access_fs); err != nil {
		rules.Close()
		return nil, err
	}
	return rules, nil
}

func allow(rules uintptr, path string, access uint64) error {
	descriptor, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(descriptor)
	rule := unix.LandlockPathBeneathAttr{Allowed_access: access, Parent_fd: int32(descriptor)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		rules, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return os.NewSyscallError("Landlock", errno)
	}
	return nil
}
