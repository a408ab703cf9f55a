/* Loads implementations of libpsl at run time, so that one program can call two of them. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include <dlfcn.h>
#include <err.h>
#include <libpsl.h>

#define FOR_EACH_FUNCTION(apply) \
    apply(builtin) apply(load_file) apply(check_version_number) apply(get_version) apply(suffix_count) \
    apply(suffix_exception_count) apply(suffix_wildcard_count) apply(is_public_suffix2) \
    apply(unregistrable_domain) apply(registrable_domain) apply(is_cookie_domain_acceptable)

struct library {
#define DECLARE_FUNCTION(name) __typeof__(psl_##name) *name;
    FOR_EACH_FUNCTION(DECLARE_FUNCTION)
    const psl_ctx_t *psl;
};

/* Opens the shared library at `path`, and loads the list at `list_path` with it. */
static struct library open_library(const char *path, const char *list_path) {
    struct library library;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) errx(2, "%s", dlerror());
#define LOAD_FUNCTION(name) if (!(library.name = dlsym(handle, "psl_" #name))) errx(2, "%s", dlerror());
    FOR_EACH_FUNCTION(LOAD_FUNCTION)
    if (!(library.psl = library.load_file(list_path))) errx(2, "%s cannot load %s", path, list_path);
    return library;
}

#endif
