#include "graph/languages/java/imports.h"

#include "base/limits.h"
#include "graph/link/members.h"
#include "graph/link/unknown.h"

/* One of Kotlin's aliases may have the name of its file's class. Java sees only the class, and Kotlin the alias. */
static const Symbol *top_level(const Linker *linker, const Unit *from, Name package, Name name)
{
    SymbolTest *test = from && from->language == LANGUAGE_JAVA ? symbol_is_type : symbol_names_type;

    return lookup_nearest(from, map_get(&linker->packaged, map_pair(package + 1, name)), test);
}

const Symbol *java_lookup_in_package(const Env *env, Name package, Name name)
{
    return top_level(env->linker, env->file->unit, package, name);
}

/* `name` inside the package or the type that `qualifier` spells. */
static const Symbol *lookup_under(const Env *env, Name qualifier, Name name)
{
    const Symbol *found = java_lookup_in_package(env, qualifier, name);

    if (found || map_get(&env->linker->packages, qualifier + 1))
        return found;
    const Symbol *outer = java_lookup_qualified(env, qualifier);
    return outer ? lookup_member_type(env, outer, name) : NULL;
}

const Symbol *java_lookup_qualified(const Env *env, Name dotted)
{
    Names *names = env->linker->names;
    const char *text = names_text(names, dotted);
    const char *dot = strrchr(text, '.');

    if (!dot ||
        dot - text > LIMIT_CLASS_NAME_BYTES) /* no real name is as long, and each dot costs a level of recursion */
        return java_lookup_in_package(env, NO_NAME, dotted);
    return lookup_under(env, names_intern(names, text, (size_t)(dot - text)), names_of(names, dot + 1));
}

const Symbol *java_unknown_qualified(const Env *env, Name dotted)
{
    Names *names = env->linker->names;
    const char *text = names_text(names, dotted);
    const char *dot = strrchr(text, '.');
    const Name package = dot ? names_intern(names, text, (size_t)(dot - text)) : NO_NAME;

    return unknown_type(env->linker, LANGUAGE_JAVA, package, dot ? names_of(names, dot + 1) : dotted);
}

static const Symbol *lookup_single_import(const Env *env, Name name)
{
    FOR_EACH (import, &env->file->imports) {
        if (import->name != name)
            continue;
        const Symbol *found = lookup_under(env, import->qualifier, name);
        if (found)
            return found;
        if (!import->is_static)
            return unknown_type(env->linker, LANGUAGE_JAVA, import->qualifier, name);
    }
    return NULL;
}

/* `import module java.base`: modules' exports are not known, so the packages that it is written for stand in. */
static const Symbol *lookup_module_import(const Env *env, Name name)
{
    static const char *const packages[] = {"java.util",     "java.util.function",   "java.util.stream", "java.io",
                                           "java.nio.file", "java.util.concurrent", "java.time",        "java.math"};
    const Symbol *found = NULL;

    for (size_t i = 0; !found && i < COUNT_OF(packages); i++)
        found = java_lookup_in_package(env, names_of(env->linker->names, packages[i]), name);
    return found;
}

static const Symbol *lookup_on_demand(const Env *env, Name name)
{
    FOR_EACH (import, &env->file->imports) {
        if (import->name)
            continue;
        const Symbol *found =
            import->qualifier ? lookup_under(env, import->qualifier, name) : lookup_module_import(env, name);
        if (found &&
            (symbol_has(found, MODIFIER_PUBLIC | MODIFIER_PROTECTED) || found->details->package == env->file->package))
            return found;
    }
    return java_lookup_in_package(env, env->linker->spelled[NAME_JAVA_LANG], name);
}

const Symbol *java_lookup_imported(const Env *env, Name name)
{
    const Symbol *found = lookup_single_import(env, name);

    if (!found)
        found = java_lookup_in_package(env, env->file->package, name);
    return found ? found : lookup_on_demand(env, name);
}

/* A simple name may hold a `$` too: Kotlin calls a lambda's class `Outer$method$1`. */
static const Symbol *nested_by_binary_name(const Linker *linker, const Symbol *outer, const char *rest)
{
    const Symbol *found = lookup_nearest(NULL, members_named(outer, names_of(linker->names, rest)), symbol_names_type);

    for (const char *dollar = strchr(rest, '$'); !found && dollar; dollar = strchr(dollar + 1, '$')) {
        const Name first = names_intern(linker->names, rest, (size_t)(dollar - rest));
        const Symbol *inner = lookup_nearest(NULL, members_named(outer, first), symbol_names_type);
        found = inner ? nested_by_binary_name(linker, inner, dollar + 1) : NULL;
    }
    return found;
}

const Symbol *java_lookup_binary(const Linker *linker, const Unit *from, const char *binary_name)
{
    const char *dot = strrchr(binary_name, '.');
    const char *simple = dot ? dot + 1 : binary_name;
    const Name package = dot ? names_intern(linker->names, binary_name, (size_t)(dot - binary_name)) : NO_NAME;
    const Symbol *found = top_level(linker, from, package, names_of(linker->names, simple));

    /* Any `$` may be the one that ends the top-level class's name. */
    for (const char *dollar = strchr(simple, '$'); !found && dollar; dollar = strchr(dollar + 1, '$')) {
        const Symbol *outer =
            top_level(linker, from, package, names_intern(linker->names, simple, (size_t)(dollar - simple)));
        found = outer ? nested_by_binary_name(linker, outer, dollar + 1) : NULL;
    }
    return found;
}

const Symbol *graph_find_class(const Graph *graph, const char *binary_name)
{
    return java_lookup_binary(graph->linker, NULL, binary_name);
}
