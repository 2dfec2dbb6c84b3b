#include "tests/fuzz/fuzz.h"

#include "base/parallel.h"
#include "graph/languages/languages.h"
#include "project/file_kind.h"

#include <unistd.h>

enum {
    LIBRARY_ODDS = 32
};

/* These stand in for all of base/parallel.c, as starting threads would take most of the time. scripts/fuzz enlarges the
 * stack. */
void parallel_for(unsigned jobs, size_t count, ParallelTask *task, void *context)
{
    (void)jobs;
    for (size_t index = 0; index < count; index++)
        task(context, index, 0);
}

void parallel_for_weighted(unsigned jobs, size_t count, ParallelTask *task, ParallelWeight *weight, void *context)
{
    (void)weight;
    parallel_for(jobs, count, task, context);
}

InputFile fuzz_file(const char *path, const char *text, size_t length)
{
    return (InputFile){
        .path = path, .text = text, .size = strnlen(text, length), .language = file_language(path), .module = "main"};
}

static char *saved_path;

static void remove_saved(void)
{
    unlink(saved_path);
}

const char *fuzz_save(const char *ending, const uint8_t *data, size_t size)
{
    static int descriptor = -1;

    if (descriptor < 0) {
        g_autofree char *template = g_strconcat("drafter-fuzz-XXXXXX", ending, NULL);
        descriptor = g_file_open_tmp(template, &saved_path, NULL);
        atexit(remove_saved);
    }
    if (descriptor < 0 || pwrite(descriptor, data, size, 0) != (ssize_t)size || ftruncate(descriptor, (off_t)size) != 0)
        g_error("cannot write a temporary file");
    return saved_path;
}

void fuzz_project(ProjectOptions options, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    Resident resident = {0};

    options.jobs = 1;
    options.record_uses = options.record_variables = options.record_type_names = true;
    options.record_events = true;
    options.skip_builtins = g_bytes_hash(input) % LIBRARY_ODDS != 0;
    resident_load(&resident, &options);
    resident.project->inputs.root = "/nonexistent"; /* `unused` would search the folder for names */
    fuzz_ask(&resident, g_bytes_hash(input));
    resident_release(&resident);
}

void fuzz_sources(const char *first, const char *second, const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    const char *feed = memchr(text, '\f', size);
    const size_t split = feed ? (size_t)(feed - text) : 0;
    InputFile files[] = {fuzz_file(first, text, split), fuzz_file(second, text + split, size - split)};

    fuzz_project((ProjectOptions){.memory_files = {.items = files, .count = COUNT_OF(files)}}, data, size);
}
