#include "graph/granularity.h"

#include "base/glib.h"

#include <string.h>

char *granularity_folder(const char *path, unsigned depth)
{
    char *folder = g_path_get_dirname(path);
    char *slash = folder;

    for (unsigned level = 0; level < depth && slash; level++)
        slash = strchr(slash + 1, '/');
    if (depth > 0 && slash)
        *slash = '\0';
    return folder;
}
