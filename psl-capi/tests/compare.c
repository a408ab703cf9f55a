/*
 * Compares every lookup with that of libpsl, for each name on standard input.
 *
 * Usage: compare OUR_LIBRARY REFERENCE_LIBRARY LIST [builtin]
 *
 * Both libraries load LIST. With `builtin`, ours uses its built-in list, which must have the same rules.
 */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "library.h"

enum { MAX_NAME_BYTES = 1024, MAX_FAILURES = 50 };

static struct library ours, reference;

static long get_offset(const char *result, const char *name) { return result ? result - name : -1; }

/* Compares our results for `name` with the reference's for `reference_name`, which is a prefix of it. */
static void compare_lookups(const char *name, const char *reference_name) {
    for (int type = 0; type <= (PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE); type++) {
        CHECK_FOR(name, ours.is_public_suffix2(ours.psl, name, type) ==
                            reference.is_public_suffix2(reference.psl, reference_name, type));
    }
    CHECK_FOR(name, get_offset(ours.unregistrable_domain(ours.psl, name), name) ==
                        get_offset(reference.unregistrable_domain(reference.psl, reference_name), reference_name));
    CHECK_FOR(name, get_offset(ours.registrable_domain(ours.psl, name), name) ==
                        get_offset(reference.registrable_domain(reference.psl, reference_name), reference_name));
    /* The cookie domains are the name, each parent with and without its dot, and one partial label. */
    for (size_t offset = 0; reference_name[offset]; offset++) {
        if (offset > 1 && name[offset] != '.' && name[offset - 1] != '.') continue;
        CHECK_FOR(name, ours.is_cookie_domain_acceptable(ours.psl, name, name + offset) ==
                            reference.is_cookie_domain_acceptable(reference.psl, reference_name, reference_name + offset));
    }
}

/* Compares `name` with and without a leading and a trailing dot. */
static void compare_dot_variants(const char *name) {
    char leading[MAX_NAME_BYTES + 1], both[MAX_NAME_BYTES + 2];
    snprintf(leading, sizeof leading, ".%s", name);
    snprintf(both, sizeof both, ".%s.", name);
    /* Before version 0.23, libpsl treated a trailing dot as an empty last label. */
    const char *reference_both = reference.check_version_number(0) >= 0x001700 ? both : leading;
    for (int offset = 0; offset < 2; offset++) {
        compare_lookups(leading + offset, leading + offset);
        compare_lookups(both + offset, reference_both + offset);
    }
}

int main(int argc, char **argv) {
    if (argc < 4) errx(2, "expected 3 or 4 arguments");
    ours = open_library(argv[1], argv[3]);
    reference = open_library(argv[2], argv[3]);
    CHECK(strstr(ours.get_version(), "psl-core") && !strstr(reference.get_version(), "psl-core"));
    if (argc > 4) {
        ours.psl = ours.builtin();
    } else {
        CHECK(ours.suffix_count(ours.psl) == reference.suffix_count(reference.psl));
        CHECK(ours.suffix_exception_count(ours.psl) == reference.suffix_exception_count(reference.psl));
        CHECK(ours.suffix_wildcard_count(ours.psl) == reference.suffix_wildcard_count(reference.psl));
    }

    char name[MAX_NAME_BYTES];
    long name_count = 0;
    for (; failure_count < MAX_FAILURES && fgets(name, sizeof name, stdin); name_count++) {
        size_t length = strcspn(name, "\n");
        name[length - (length > 0 && name[length - 1] == '.')] = 0;
        compare_dot_variants(name);
    }
    CHECK(name_count > 0);
    printf("%d differences from libpsl %s on %ld names\n", failure_count, reference.get_version(), name_count);
    return failure_count > 0;
}
