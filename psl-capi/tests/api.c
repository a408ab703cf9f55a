/*
 * Calls every function of the header.
 *
 * Usage: api TEXT_LIST UTF8_DAFSA ASCII_DAFSA BUILTIN_SHA1 BUILTIN_TIME DIST_FILE
 *
 * The three lists are forms of rules.dat. The program writes DIST_FILE, and one file in the working
 * directory.
 */
#include <libpsl.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utime.h>

#include "check.h"

enum { THREAD_COUNT = 8 };

static const char *list_paths[3];

/* Whether `result` points to the tail `expected` of `name`, or both are NULL. */
static int is_tail(const char *result, const char *name, const char *expected) {
    if (!expected) return !result;
    return result == name + strlen(name) - strlen(expected) && !strcmp(result, expected);
}

/* These cases hold for rules.dat and for the built-in list. */
static void test_parts(const psl_ctx_t *psl) {
    static const struct { const char *name, *suffix, *domain; } cases[] = {
        {"www.example.co.uk", "co.uk", "example.co.uk"},
        {"example.com", "com", "example.com"},
        {"co.uk", "co.uk", NULL},
        {"unlisted", "unlisted", NULL},
        {"a.b.unlisted", "unlisted", "b.unlisted"},
        {"a.b.c.d.e.f.g.h.i.j.k.example.co.uk", "co.uk", "example.co.uk"},
        /* Wildcards, their parents and exceptions. */
        {"kobe.jp", "kobe.jp", NULL},
        {"a.kobe.jp", "a.kobe.jp", NULL},
        {"c.b.a.kobe.jp", "a.kobe.jp", "b.a.kobe.jp"},
        {"city.kobe.jp", "kobe.jp", "city.kobe.jp"},
        {"a.www.ck", "ck", "www.ck"},
        /* Leading and trailing dots. */
        {"www.example.co.uk.", "co.uk.", "example.co.uk."},
        {"kobe.jp.", "kobe.jp.", NULL},
        {".co.uk", ".co.uk", NULL},
        {".kobe.jp.", ".kobe.jp.", NULL},
        {".example.co.uk", "co.uk", NULL},
        {"", "", NULL},
        {".", ".", NULL},
        /* International names. */
        {"www.例子.公司.cn", "公司.cn", "例子.公司.cn"},
        {"www.a.xn--55qx5d.cn", "xn--55qx5d.cn", "a.xn--55qx5d.cn"},
        {"公司.cn.", "公司.cn.", NULL},
        {"co.\xc2\xaduk", "co.\xc2\xaduk", NULL},
        /* Invalid labels. */
        {"a$b.example.com", "com", "example.com"},
        {"a..example.com", "com", "example.com"},
        {"\xff.com", "com", "\xff.com"},
        /* Differences from libpsl. */
        {"CO.UK", "CO.UK", NULL},
        {"KOBE.JP", "KOBE.JP", NULL},
        {"WWW.Example.CO.UK", "CO.UK", "Example.CO.UK"},
        {"192.0.2.1", NULL, NULL},
        {"192.0.2.1.", NULL, NULL},
        {"0xc0.0x201", NULL, NULL},
        {"::ffff:192.0.2.1", NULL, NULL},
        {"example.co.uk..", NULL, NULL},
        {"a..com", NULL, NULL},
    };
    FOR_EACH(test, cases) {
        /* Valgrind detects a read past the end of a string only on the heap. */
        char *name = strdup(test->name);
        int is_suffix = test->suffix && !strcmp(test->suffix, name);
        CHECK_FOR(name, is_tail(psl_unregistrable_domain(psl, name), name, test->suffix));
        CHECK_FOR(name, is_tail(psl_registrable_domain(psl, name), name, test->domain));
        CHECK_FOR(name, psl_is_public_suffix(psl, name) == is_suffix);
        free(name);
    }
}

static void test_name_length_limit(const psl_ctx_t *psl) {
    char name[1026] = {0};
    memset(name, 'a', 1013);
    strcat(name, ".example.com");
    CHECK(!psl_registrable_domain(psl, name) && !psl_is_cookie_domain_acceptable(psl, name, "example.com"));
    CHECK(is_tail(psl_registrable_domain(psl, name + 1), name + 1, "example.com"));
}

static void test_cookies(const psl_ctx_t *psl) {
    static const struct { const char *host, *domain; int expected; } cases[] = {
        {"www.example.co.uk", "example.co.uk", 1},
        {"www.example.co.uk", "..example.co.uk", 1},
        {"www.example.co.uk.", "example.co.uk.", 1},
        {"www.例子.公司.cn", "例子.公司.cn", 1},
        {"www.city.kobe.jp", "city.kobe.jp", 1},
        {"co.uk", "co.uk", 1},
        {"192.0.2.1", "192.0.2.1", 1},
        {"www.example.co.uk", "co.uk", 0},
        {"www.example.co.uk", "uk", 0},
        {"www.example.co.uk", "", 0},
        {"www.example.co.uk", "ample.co.uk", 0},
        {"www.example.co.uk", "example.co.uk.", 0},
        {"www.example.co.uk", "EXAMPLE.co.uk", 0},
        {"example.co.uk", "www.example.co.uk", 0},
        {"www.example.co.uk.", "co.uk.", 0},
        {"www.example.co.uk.", ".", 0},
        {"www.example.co.uk..", "co.uk..", 0},
        {"WWW.EXAMPLE.CO.UK", "CO.UK", 0},
        {".co.uk", "co.uk", 0},
        {"www.例子.公司.cn", "公司.cn", 0},
        {"city.kobe.jp", "kobe.jp", 0},
        {"192.0.2.1", "0.2.1", 0},
        {"192.0.2.1.", "0.2.1.", 0},
        {"::ffff:192.0.2.1", ".0.2.1", 0},
    };
    FOR_EACH(test, cases) {
        CHECK_FOR(test->domain, psl_is_cookie_domain_acceptable(psl, test->host, test->domain) == test->expected);
    }
}

/* `psl` must be a form of rules.dat. */
static void test_type_flags(const psl_ctx_t *psl) {
    static const struct { const char *name; int is_icann, is_private, is_single_label; } cases[] = {
        {"com", 1, 0, 1},           {"ck", 1, 0, 1},         {"internal", 0, 1, 1},
        {"unlisted", 0, 0, 1},      {"", 0, 0, 1},           {".com.", 1, 0, 1},
        {"co.uk", 1, 0, 0},         {"公司.cn", 1, 0, 0},    {"kobe.jp", 1, 0, 0},
        {"a.kobe.jp", 1, 0, 0},     {"www.ck", 0, 0, 0},     {"example.com", 0, 0, 0},
        {"apps.com", 0, 1, 0},      {"a.apps.com", 0, 1, 0}, {"eu.apps.com.", 0, 1, 0},
        {"a.eu.apps.com", 0, 1, 0},
    };
    FOR_EACH(test, cases) {
        const int is_listed = test->is_icann || test->is_private;
        const int expected[] = {is_listed, test->is_icann, test->is_private, is_listed};
        for (int type = 0; type <= PSL_TYPE_ANY; type++) {
            CHECK_FOR(test->name, psl_is_public_suffix2(psl, test->name, type | PSL_TYPE_NO_STAR_RULE) == expected[type]);
            CHECK_FOR(test->name, psl_is_public_suffix2(psl, test->name, type) == (expected[type] || test->is_single_label));
        }
    }
}

static void test_null_arguments(void) {
    const psl_ctx_t *psl = psl_builtin();
    CHECK(psl_is_public_suffix(NULL, "a.com") == 1 && psl_is_public_suffix(psl, NULL) == 1);
    CHECK(psl_is_public_suffix2(NULL, "a.com", PSL_TYPE_ICANN) == 1 && psl_is_public_suffix2(psl, NULL, 0) == 1);
    CHECK(!psl_unregistrable_domain(NULL, "a.com") && !psl_unregistrable_domain(psl, NULL));
    CHECK(!psl_registrable_domain(NULL, "a.com") && !psl_registrable_domain(psl, NULL));
    CHECK(!psl_is_cookie_domain_acceptable(NULL, "a.com", "a.com"));
    CHECK(!psl_is_cookie_domain_acceptable(psl, NULL, "a.com") && !psl_is_cookie_domain_acceptable(psl, "a.com", NULL));
    CHECK(psl_suffix_count(NULL) == -1 && psl_suffix_exception_count(NULL) == -1 && psl_suffix_wildcard_count(NULL) == -1);
    CHECK(!psl_load_file(NULL) && !psl_load_fp(NULL));
    psl_free(NULL);
    psl_free_string(NULL);
}

static void test_list_formats(void) {
    FOR_EACH(path, list_paths) {
        psl_ctx_t *psl = psl_load_file(*path);
        int is_text = path == list_paths;
        CHECK_FOR(*path, psl_suffix_count(psl) == (is_text ? 13 : -1));
        CHECK_FOR(*path, psl_suffix_wildcard_count(psl) == (is_text ? 4 : -1));
        CHECK_FOR(*path, psl_suffix_exception_count(psl) == (is_text ? 2 : -1));
        test_parts(psl);
        test_cookies(psl);
        test_type_flags(psl);
        psl_free(psl);
    }
}

static psl_ctx_t *load_bytes(const char *bytes, size_t length) {
    FILE *stream = tmpfile();
    fwrite(bytes, 1, length, stream);
    rewind(stream);
    psl_ctx_t *psl = psl_load_fp(stream);
    CHECK(fclose(stream) == 0);
    return psl;
}

static int can_load(const char *bytes, size_t length) {
    psl_ctx_t *psl = load_bytes(bytes, length);
    int is_loaded = psl != NULL;
    psl_free(psl);
    return is_loaded;
}

/* libpsl merges `name` and `*.name`. rules.dat has no such pair, because psl-make-dafsa 0.21 fails on one. */
static void test_merged_rules(void) {
    static const char *const files[] = {
        "// ===BEGIN ICANN DOMAINS===\nb.com\n// ===END ICANN DOMAINS===\n"
        "// ===BEGIN PRIVATE DOMAINS===\n*.b.com\n// ===END PRIVATE DOMAINS===\n",
        ".DAFSA@PSL_0   \n\x81" "b.com\x8e",
    };
    FOR_EACH(file, files) {
        psl_ctx_t *psl = load_bytes(*file, strlen(*file));
        for (int type = PSL_TYPE_ICANN; type <= PSL_TYPE_PRIVATE; type++) {
            CHECK_FOR(*file, psl_is_public_suffix2(psl, "b.com", type) && psl_is_public_suffix2(psl, "a.b.com", type));
            CHECK_FOR(*file, !psl_is_public_suffix2(psl, "a.a.b.com", type));
        }
        psl_free(psl);
    }
}

static void test_malformed_lists(void) {
    static const char *const files[] = {
        "", "<html>\n", "Rate limit exceeded\n", "com\nco..uk\n", "!www.ck\n",
        "// ===BEGIN ICANN DOMAINS===\ncom\n", ".DAFSA@PSL_1   \n\x81z\x84",
    };
    FOR_EACH(file, files) CHECK_FOR(*file, !can_load(*file, strlen(*file)));
    CHECK(can_load(".DAFSA@PSL_0   \n\x81z\x84", 19));
    CHECK(!psl_load_file("missing.dat") && !psl_load_file(".") && !psl_load_file("/dev/zero"));

    FILE *unreadable = fopen("/dev/null", "w");
    CHECK(!psl_load_fp(unreadable));
    fclose(unreadable);

    char dafsa[1024];
    FILE *stream = fopen(list_paths[2], "rb");
    size_t length = fread(dafsa, 1, sizeof dafsa, stream);
    fclose(stream);
    CHECK(can_load(dafsa, length));
    while (length--) CHECK(!can_load(dafsa, length));
}

static void test_lowercase_conversion(void) {
    static const struct { const char *input, *encoding, *expected; } cases[] = {
        {"WWW.Example.COM", "unknown", "www.example.com"},
        {"", NULL, ""},
        {"BÜCHER.de", "utf-8", "bücher.de"},
        {"U\xcc\x88.ＣＯＭ", "UTF-8", "ü.com"},
        {"B\xdc" "CHER.de", "iso-8859-1", "bücher.de"},
        /* This converter buffers the last letter. */
        {"\xe0", "cp1255", "\xd7\x90"},
        {"\xff", "utf-8", NULL},
        {"\xc3", "utf-8", NULL},
        {"ü", "unknown", NULL},
        /* The encoding of the locale "C" is ASCII. */
        {"ü", NULL, NULL},
    };
    FOR_EACH(test, cases) {
        char unchanged, *output = &unchanged;
        psl_error_t status = psl_str_to_utf8lower(test->input, test->encoding, "tr", &output);
        CHECK_FOR(test->input, status == psl_str_to_utf8lower(test->input, test->encoding, NULL, NULL));
        if (test->expected) CHECK_FOR(test->input, status == PSL_SUCCESS && !strcmp(output, test->expected));
        else CHECK_FOR(test->input, status == PSL_ERR_TO_UTF8 && output == &unchanged);
        if (status == PSL_SUCCESS) psl_free_string(output);
    }
    CHECK(psl_str_to_utf8lower(NULL, NULL, NULL, NULL) == PSL_ERR_INVALID_ARG);

    char long_input[1001] = {0}, *output = NULL;
    memset(long_input, 0xdc, 1000);
    CHECK(psl_str_to_utf8lower(long_input, "iso-8859-1", NULL, &output) == PSL_SUCCESS && strlen(output) == 2000);
    /* Programs that predate `psl_free_string` do this. */
    free(output);
}

static void test_locale_encoding(void) {
    char *output = NULL;
    CHECK(setlocale(LC_CTYPE, "C.UTF-8"));
    CHECK(psl_str_to_utf8lower("Ü", NULL, NULL, &output) == PSL_SUCCESS && !strcmp(output, "ü"));
    psl_free_string(output);
    setlocale(LC_CTYPE, "C");
}

static void test_build_info(const char *sha1, time_t time, const char *dist_file) {
    char version[32];
    int length = sprintf(version, "%d.%d.%d", PSL_VERSION_MAJOR, PSL_VERSION_MINOR, PSL_VERSION_PATCH);
    CHECK(!strcmp(version, PSL_VERSION) && !strncmp(psl_get_version(), PSL_VERSION " (psl-core/", length + 11));
    CHECK(psl_check_version_number(0) == PSL_VERSION_NUMBER);
    CHECK(psl_check_version_number(PSL_VERSION_NUMBER) == PSL_VERSION_NUMBER);
    CHECK(psl_check_version_number(0x010000) == PSL_VERSION_NUMBER);
    CHECK(psl_check_version_number(PSL_VERSION_NUMBER - 1) == 0 && psl_check_version_number(-1) == 0);
    CHECK(!strcmp(psl_builtin_sha1sum(), sha1) && psl_builtin_file_time() == time);
    CHECK(!strcmp(psl_builtin_filename(), "public_suffix_list.dat") && !psl_builtin_outdated());
    CHECK(!strcmp(psl_dist_filename(), dist_file));
    const psl_ctx_t *psl = psl_builtin();
    CHECK(psl_suffix_count(psl) > 9000 && psl_suffix_wildcard_count(psl) > psl_suffix_exception_count(psl));
}

/* Writes `rules` to `path`, with a modification time `seconds` after that of the built-in list. */
static void write_list(const char *path, const char *rules, int seconds) {
    FILE *stream = fopen(path, "w");
    fputs(rules, stream);
    fclose(stream);
    CHECK(utime(path, &(struct utimbuf){.modtime = psl_builtin_file_time() + seconds}) == 0);
}

static int latest_has_suffix(const char *path, const char *suffix) {
    psl_ctx_t *psl = psl_latest(path);
    int has_suffix = psl && psl_is_public_suffix(psl, suffix);
    psl_free(psl);
    return has_suffix;
}

static void test_latest(const char *dist_file) {
    const char *own_file = psl_builtin_filename();
    remove(dist_file);
    CHECK(psl_latest(NULL) == psl_builtin() && psl_latest("missing.dat") == psl_builtin());
    write_list(own_file, "own.test\n", 0);
    write_list(dist_file, "dist.test\n", 0);
    CHECK(psl_latest(own_file) == psl_builtin() && latest_has_suffix(own_file, "co.uk"));
    write_list(own_file, "own.test\n", 1);
    CHECK(latest_has_suffix(own_file, "own.test") && psl_latest(NULL) == psl_builtin());
    write_list(dist_file, "dist.test\n", 1);
    CHECK(latest_has_suffix(own_file, "own.test") && latest_has_suffix(NULL, "dist.test"));
    write_list(dist_file, "dist.test\n", 2);
    CHECK(latest_has_suffix(own_file, "dist.test"));
    write_list(dist_file, "<html>\n", 2);
    CHECK(latest_has_suffix(own_file, "own.test") && psl_latest(NULL) == psl_builtin());
    remove(dist_file);
    remove(own_file);
}

static void *run_thread(void *shared_list) {
    for (int round = 0; round < 20; round++) {
        test_parts(shared_list);
        test_parts(psl_builtin());
        test_cookies(psl_builtin());
    }
    test_list_formats();
    test_lowercase_conversion();
    return NULL;
}

static void test_threads(void) {
    psl_ctx_t *psl = psl_load_file(list_paths[0]);
    pthread_t threads[THREAD_COUNT];
    FOR_EACH(thread, threads) CHECK(pthread_create(thread, NULL, run_thread, psl) == 0);
    FOR_EACH(thread, threads) CHECK(pthread_join(*thread, NULL) == 0);
    psl_free(psl);
}

int main(int argc, char **argv) {
    if (argc != 7) return fputs("api: expected 6 arguments\n", stderr), 2;
    memcpy(list_paths, argv + 1, sizeof list_paths);
    /* This is first, so that the threads also race on the detection of processor features. */
    test_threads();
    test_name_length_limit(psl_builtin());
    test_null_arguments();
    test_merged_rules();
    test_malformed_lists();
    test_locale_encoding();
    test_build_info(argv[4], atoll(argv[5]), argv[6]);
    test_latest(argv[6]);
    return failure_count > 0;
}
