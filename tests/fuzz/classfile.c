/* Reads the input as class files, one after another, so that a class can come with those nested in it. */
#include "tests/fuzz/fuzz.h"

#include <glib/gstdio.h>

enum {
    MOST_CLASSES = 8
};

static size_t class_length(const uint8_t *data, size_t size)
{
    for (size_t at = 1; at + 4 <= size; at++)
        if (memcmp(data + at, "\xCA\xFE\xBA\xBE", 4) == 0)
            return at;
    return size;
}

static void add_class(Texts *paths, Arena *arena, const char *folder, const uint8_t *data, size_t size)
{
    const char *path = arena_format(arena, "%s/%u.class", folder, paths->count);

    if (!g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        g_error("cannot write %s", path);
    texts_add(paths, path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("drafter-fuzz-XXXXXX", NULL);
    Texts paths = {0};
    Arena arena = {0};

    for (size_t at = 0, length; at < size && paths.count < MOST_CLASSES; at += length) {
        length = class_length(data + at, size - at);
        add_class(&paths, &arena, folder, data + at, length);
    }
    fuzz_project((ProjectOptions){.paths = paths}, data, size);
    FOR_EACH (path, &paths)
        g_remove(*path);
    g_rmdir(folder);
    VECTOR_FREE(&paths);
    arena_release(&arena);
    return 0;
}
