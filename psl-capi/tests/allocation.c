/*
 * Checks that lookups of ASCII names do not allocate.
 *
 * Usage: allocation LIST
 *
 * Link it to libpsl.a with `-Wl,--wrap=malloc,--wrap=calloc`.
 */
#include <libpsl.h>

#include "check.h"

static int allocation_count;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);

void *__wrap_malloc(size_t size) {
    allocation_count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocation_count++;
    return __real_calloc(count, size);
}

int main(int argc, char **argv) {
    static const char *const names[] = {
        "www.example.co.uk", "WWW.EXAMPLE.CO.UK.", ".kobe.jp", "a.kobe.jp", "ck", "a$b.example.com", "192.0.2.1", "::1", "",
    };
    psl_ctx_t *loaded = psl_load_file(argv[argc - 1]);
    CHECK(loaded && allocation_count > 0);

    allocation_count = 0;
    const psl_ctx_t *lists[] = {psl_builtin(), loaded};
    FOR_EACH(psl, lists) FOR_EACH(name, names) {
        for (int type = 0; type < 8; type++) psl_is_public_suffix2(*psl, *name, type);
        psl_unregistrable_domain(*psl, *name);
        psl_registrable_domain(*psl, *name);
        psl_is_cookie_domain_acceptable(*psl, *name, "example.com");
        CHECK_FOR(*name, allocation_count == 0);
    }
    psl_free(loaded);
    return failure_count > 0;
}
