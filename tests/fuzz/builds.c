/* Reads the input as a bundle of build files, makes modules of their targets, and asks which have each file. */
#include "base/paths.h"
#include "project/membership.h"
#include "project/targets.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/bundle.h"

static char *read_file(void *bundle, const char *path, size_t *length, G_GNUC_UNUSED const char **reason)
{
    FOR_EACH (file, (Bundle *)bundle) {
        if (strcmp(file->path, path) == 0) {
            *length = strlen(file->text);
            return g_strdup(file->text);
        }
    }
    return NULL;
}

static char **list_folder(void *bundle, const char *folder)
{
    const size_t length = strlen(folder);
    VECTOR(char *) names = {0};

    FOR_EACH (file, (Bundle *)bundle)
        if (strncmp(file->path, folder, length) == 0 && file->path[length] == '/')
            VECTOR_PUSH(&names, g_strndup(file->path + length + 1, strcspn(file->path + length + 1, "/")));
    if (names.count > 0)
        VECTOR_PUSH(&names, NULL);
    return names.items;
}

static void use_builds(const Builds *builds, const Bundle *bundle)
{
    Names *names = names_new();
    ModuleTable table = {0};
    Membership membership = membership_make(builds);
    Members members = {0};

    targets_make_modules(&table, names, builds, "/top");
    FOR_EACH (module, &table) /* the linker keys its tables by these */
        g_assert_true((*module)->name && (*module)->import_name);
    FOR_EACH (file, bundle)
        membership_find(&membership, file->path, &members);
    VECTOR_FREE(&members);
    membership_release(&membership);
    modules_release(&table);
    names_free(names);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Bundle bundle = bundle_split(&arena, arena_text(&arena, (const char *)data, size));
    const BuildDisk disk = {&bundle, read_file, list_folder};
    Texts paths = {0};
    Builds builds;

    FOR_EACH (file, &bundle) {
        g_autofree char *path = g_canonicalize_filename(file->path + strspn(file->path, "/"), "/top");
        file->path = arena_string(&arena, path);
        if (builds_can_read(path_name(path)))
            texts_add(&paths, file->path);
    }
    VECTOR_SORT(&paths, texts_compare);
    builds_read(&builds, &disk, &paths);
    use_builds(&builds, &bundle);
    builds_release(&builds);
    VECTOR_FREE(&paths);
    VECTOR_FREE(&bundle);
    arena_release(&arena);
    return 0;
}
