# Builds and installs the C library on Linux. docs/c.md describes the variables.

LIBDIR ?= $(PREFIX)/lib
DISTFILE ?=
CARGO ?= cargo
OBJCOPY ?= objcopy
CARGO_TARGET_DIR ?= ../target

build_directory := $(CARGO_TARGET_DIR)/capi
rust_archive := $(CARGO_TARGET_DIR)/release/libpsl_capi.a
soname := libpsl.so.5
version := $(shell sed -n 's/^.define PSL_VERSION "\(.*\)"/\1/p' include/libpsl.h)
# Parts of the C library, which glibc kept in separate files before version 2.34.
system_libraries := -lpthread -ldl

# The recipes read these from the environment, so that a path may contain any character.
export PREFIX LIBDIR DESTDIR
export PSL_DISTFILE := $(DISTFILE)

ifneq ($(filter install,$(MAKECMDGOALS)),)
ifeq ($(filter /%,$(firstword $(PREFIX))),)
$(error set PREFIX to an absolute path, as in `make install PREFIX="$$HOME/psl"`)
endif
ifeq ($(filter /%,$(firstword $(LIBDIR))),)
$(error LIBDIR must be an absolute path)
endif
endif

.PHONY: all install
.DELETE_ON_ERROR:

# The archive is reduced to one object whose only global symbols are those of the header. Otherwise
# its copy of Rust's standard library would conflict with that of another static library.
all:
	$(CARGO) rustc --locked --release --lib --crate-type staticlib --target-dir '$(CARGO_TARGET_DIR)' \
		--config profile.release.lto=true
	mkdir -p '$(build_directory)'
	grep -o 'psl_[a-z0-9_]*(' include/libpsl.h | tr -d '(' >'$(build_directory)/symbols'
	$(CC) -r -nostdlib -Wl,--gc-sections,--force-group-allocation \
		$$(sed 's/^/-Wl,--require-defined=/' '$(build_directory)/symbols') \
		-o '$(build_directory)/psl.o' '$(rust_archive)'
	$(OBJCOPY) --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd \
		--keep-global-symbols='$(build_directory)/symbols' '$(build_directory)/psl.o'
	$(AR) rcs '$(build_directory)/libpsl.a' '$(build_directory)/psl.o'
	$(CC) -shared -static-libgcc -Wl,-soname,$(soname),--gc-sections,--as-needed,-z,defs,-z,relro,-z,now \
		$(LDFLAGS) -o '$(build_directory)/$(soname)' '$(build_directory)/psl.o' $(system_libraries)

install: all
	install -D -m 644 -t "$$DESTDIR$$PREFIX/include" include/libpsl.h
	install -D -m 644 -t "$$DESTDIR$$LIBDIR" '$(build_directory)/$(soname)' '$(build_directory)/libpsl.a'
	ln -sf $(soname) "$$DESTDIR$$LIBDIR/libpsl.so"
	printf '%s\n' "includedir=$$PREFIX/include" "libdir=$$LIBDIR" '' \
		'Name: libpsl' \
		'Description: Public suffix lookups by psl-core, with the interface of libpsl' \
		'Version: $(version)' \
		'Cflags: -I"$${includedir}"' \
		'Libs: -L"$${libdir}" -lpsl' \
		'Libs.private: $(system_libraries)' >'$(build_directory)/libpsl.pc'
	install -D -m 644 -t "$$DESTDIR$$LIBDIR/pkgconfig" '$(build_directory)/libpsl.pc'
