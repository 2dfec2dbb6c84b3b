#include "parsers/clang/libclang.h"

#include <dlfcn.h>
#include <glib.h>
#include <string.h>

enum {
    OLDEST_VERSION = 14,
    NEWEST_VERSION = 30
};

static void *open_library(const char *path)
{
    return dlopen(path, RTLD_LAZY | RTLD_LOCAL);
}

/* Debian and Ubuntu install it only under names with a version. */
static void *open_versioned(int version)
{
    g_autofree char *name = g_strdup_printf("libclang-%d.so.1", version);
    g_autofree char *path = g_strdup_printf("/usr/lib/llvm-%d/lib/libclang.so.1", version);
    void *library = open_library(name);

    return library ? library : open_library(path);
}

static void *open_newest(void)
{
    static const char *const unversioned[] = {
        "libclang.so",
        "libclang.so.1",
        "/Applications/Xcode.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr/lib/libclang.dylib",
        "/Library/Developer/CommandLineTools/usr/lib/libclang.dylib",
        "/opt/homebrew/opt/llvm/lib/libclang.dylib",
        "/usr/local/opt/llvm/lib/libclang.dylib",
    };
    void *library = NULL;

    for (int version = NEWEST_VERSION; !library && version >= OLDEST_VERSION; version--)
        library = open_versioned(version);
    for (size_t i = 0; !library && i < COUNT_OF(unversioned); i++)
        library = open_library(unversioned[i]);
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
    void *library = path ? open_library(path) : open_newest();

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
