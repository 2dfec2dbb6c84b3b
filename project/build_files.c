#include "project/build_files.h"

#include "base/confinement.h"
#include "base/limits.h"
#include "base/paths.h"

#include <sys/stat.h>

void build_files_list(Texts *paths, Arena *arena, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (builds_can_read(name))
            texts_add(paths, path_join(arena, folder, name));
        if (name[0] == '.' || !g_str_has_suffix(name, ".xcodeproj"))
            continue;
        const char *project = path_join(arena, path_join(arena, folder, name), "project.pbxproj");
        if (g_file_test(project, G_FILE_TEST_EXISTS)) /* where it is generated, git may keep only the schemes */
            texts_add(paths, project);
    }
}

char *build_files_read_text(const Texts *confinement, const char *path, size_t *length, const char **reason)
{
    struct stat facts;
    char *text = NULL;

    if (stat(path, &facts) != 0)
        return NULL;
    if (!confinement_admits(confinement, path))
        *reason = "it lies outside the project";
    else if (!S_ISREG(facts.st_mode))
        *reason = "it is not a regular file";
    else if (facts.st_size > LIMIT_FILE_BYTES)
        *reason = "it is larger than drafter's limit for a file";
    else if (!g_file_get_contents(path, &text, length, NULL))
        *reason = "it cannot be opened";
    return text;
}

static char *read_file(void *confinement, const char *path, size_t *length, const char **reason)
{
    return build_files_read_text(confinement, path, length, reason);
}

static char **list_folder(void *confinement, const char *folder)
{
    g_autoptr(GDir) listing = confinement_admits(confinement, folder) ? g_dir_open(folder, 0, NULL) : NULL;
    VECTOR(char *) names = {0};

    if (!listing)
        return NULL;
    for (const char *name; (name = g_dir_read_name(listing));)
        VECTOR_PUSH(&names, g_strdup(name));
    VECTOR_SORT(&names, texts_compare);
    VECTOR_PUSH(&names, NULL);
    return names.items;
}

void build_files_read(Builds *builds, const Texts *paths, const Texts *confinement)
{
    builds_read(builds, &(BuildDisk){.context = (void *)confinement, .read = read_file, .list = list_folder}, paths);
    builds->disk = NULL;
}
