#include "parsers/clang/libclang.h"

#include "base/glib.h"
#include "parsers/clang/xcode.h"

#include <dlfcn.h>
#include <string.h>

enum {
    OLDEST_VERSION = 14,
    NEWEST_VERSION = 30
};

static void *open_library(Libclang *clang, const char *path)
{
    g_strlcpy(clang->path, path, sizeof clang->path);
    return dlopen(path, RTLD_LAZY | RTLD_LOCAL);
}

/* Debian and Ubuntu install it only under names with a version. */
static void *open_versioned(Libclang *clang, int version)
{
    g_autofree char *name = g_strdup_printf("libclang-%d.so.1", version);
    g_autofree char *path = g_strdup_printf("/usr/lib/llvm-%d/lib/libclang.so.1", version);
    void *library = open_library(clang, name);

    return library ? library : open_library(clang, path);
}

static void *open_usual(Libclang *clang)
{
    static const char *const unversioned[] = {
        "libclang.so",
        "libclang.so.1",
        "/Library/Developer/CommandLineTools/usr/lib/libclang.dylib",
        "/opt/homebrew/opt/llvm/lib/libclang.dylib",
        "/usr/local/opt/llvm/lib/libclang.dylib",
    };
    g_autofree char *selected = xcode_find_libclang();
    void *library = selected ? open_library(clang, selected) : NULL;

    for (int version = NEWEST_VERSION; !library && version >= OLDEST_VERSION; version--)
        library = open_versioned(clang, version);
    for (size_t i = 0; !library && i < COUNT_OF(unversioned); i++)
        library = open_library(clang, unversioned[i]);
    return library;
}

char *libclang_load(Libclang *clang, const char *path)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define X(result, name, parameters) {"clang_" #name, offsetof(Libclang, name)},
        LIBCLANG_FUNCTIONS(X)
#undef X
    };
    void *library = path ? open_library(clang, path) : open_usual(clang);

    if (!library)
        return g_strdup(path ? dlerror() : "it is in none of the usual places");
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *function = dlsym(library, functions[i].name);
        if (!function)
            return g_strdup_printf("the library has no %s", functions[i].name);
        memcpy((char *)clang + functions[i].offset, (const void *)&function, sizeof function);
    }
    return NULL;
}

char *libclang_take(const Libclang *clang, ClangString string)
{
    const char *text = clang->getCString(string);
    char *copy = g_strdup(text ? text : "");

    clang->disposeString(string);
    return copy;
}
