/*
 * Times two lookups in our library and in libpsl, on the hosts of standard input. run.py calls it.
 *
 * Usage: lookups OUR_LIBRARY REFERENCE_LIBRARY DAFSA SAMPLE_COUNT
 *
 * DAFSA must have the rules of our built-in list. libpsl's own built-in list is a DAFSA too, so this
 * gives both the same rules without changing its speed. Each line of output is one sample: the
 * function, then the nanoseconds per call for libpsl, for our built-in list, and for our loaded list.
 */
#include <stdlib.h>
#include <string.h>

#include "../tests/library.h"

enum { MAX_HOST_COUNT = 1 << 20, MAX_TEXT_BYTES = 64 << 20, LIBRARY_COUNT = 3 };

static char text[MAX_TEXT_BYTES];
static const char *hosts[MAX_HOST_COUNT], *cookie_domains[MAX_HOST_COUNT];
static size_t host_count;

/* Copies `string` to the end of `text`, so that the inputs are contiguous and in order of use. */
static const char *append_string(const char *string) {
    static size_t length;
    char *copy = text + length;
    if ((length += strlen(string) + 1) > sizeof text) errx(2, "the input is over %zu bytes", sizeof text);
    return strcpy(copy, string);
}

/* Reads the hosts. The cookie domain of each is its registrable domain, if it has one. */
static void read_hosts(const struct library *library) {
    char host[1024];
    for (; host_count < MAX_HOST_COUNT && fgets(host, sizeof host, stdin); host_count++) {
        host[strcspn(host, "\n")] = 0;
        const char *domain = library->registrable_domain(library->psl, host);
        hosts[host_count] = append_string(host);
        cookie_domains[host_count] = append_string(domain ? domain : host);
    }
    if (!host_count) errx(2, "the input has no hosts");
}

static size_t sum_registrable_domains(const struct library *library) {
    size_t sum = 0;
    for (size_t index = 0; index < host_count; index++) {
        sum += (size_t)library->registrable_domain(library->psl, hosts[index]);
    }
    return sum;
}

static size_t count_accepted_cookies(const struct library *library) {
    size_t count = 0;
    for (size_t index = 0; index < host_count; index++) {
        count += library->is_cookie_domain_acceptable(library->psl, hosts[index], cookie_domains[index]);
    }
    return count;
}

static double get_nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

/* Times `run` with each library, and checks that it returns the same checksum for each. */
static void print_sample(const char *function, size_t run(const struct library *), const struct library *libraries) {
    size_t checksums[LIBRARY_COUNT];
    printf("%s", function);
    for (int index = 0; index < LIBRARY_COUNT; index++) {
        double start = get_nanoseconds();
        checksums[index] = run(&libraries[index]);
        printf(" %f", (get_nanoseconds() - start) / host_count);
        if (checksums[index] != checksums[0]) errx(1, "the results of %s differ", function);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    if (argc != 5) errx(2, "expected 4 arguments");
    struct library loaded = open_library(argv[1], argv[3]);
    struct library libraries[LIBRARY_COUNT] = {open_library(argv[2], argv[3]), loaded, loaded};
    libraries[1].psl = loaded.builtin();
    read_hosts(&libraries[0]);
    for (int sample = atoi(argv[4]); sample > 0; sample--) {
        print_sample("psl_registrable_domain", sum_registrable_domains, libraries);
        print_sample("psl_is_cookie_domain_acceptable", count_accepted_cookies, libraries);
    }
}
