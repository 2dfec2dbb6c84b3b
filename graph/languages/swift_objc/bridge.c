#include "graph/languages/swift_objc/bridge.h"

#include "base/descriptor.h"
#include "base/parallel.h"
#include "graph/link/members.h"
#include "graph/link/phases.h"
#include "graph/resolve/typing_rules.h"

static Proxy *make_proxy(const Linker *linker, Arena *arena, const Symbol *original, Language language, SymbolKind kind,
                         Name name)
{
    Proxy *proxy = proxy_make(linker, arena, original, language, kind, name);

    if (original->owner && symbol_is_interface(original->owner) && original->language == LANGUAGE_OBJC)
        proxy->symbol.modifiers |= MODIFIER_ABSTRACT;
    return proxy;
}

static void enter_proxy(Linker *linker, Proxy *proxy)
{
    Symbol *symbol = &proxy->symbol;

    proxy_register(linker, proxy);
    if (!symbol->name)
        return;
    if (symbol->owner && symbol->kind != SYMBOL_ALIAS)
        member_enter(symbol->owner, symbol->name, symbol);
    else
        table_enter(&linker->globals, symbol->name, symbol);
    if (symbol->language == LANGUAGE_OBJC && symbol->kind == SYMBOL_METHOD)
        method_index_add(linker, symbol); /* messages to `id` and @selector go by name */
}

Proxy *bridge_add(Linker *linker, const Symbol *original, Language language, SymbolKind kind, Name name)
{
    Proxy *proxy = make_proxy(linker, linker->arenas, original, language, kind, name);

    enter_proxy(linker, proxy);
    return proxy;
}

Proxy *bridge_import_as(const Importing *into, const Symbol *objc, SymbolKind kind, Name name)
{
    Proxy *proxy = make_proxy(into->swift->linker, into->arena, objc, LANGUAGE_SWIFT, kind, name);

    VECTOR_PUSH(into->proxies, proxy);
    return proxy;
}

const Symbol *bridge_optional(const Linker *linker)
{
    return linker->known[linker_language(linker, LANGUAGE_SWIFT)->typing->optional_type];
}

const char *bridge_given_name(const Linker *linker, const Symbol *symbol, Name attribute)
{
    const Name given = symbol_given_name(symbol, attribute);
    return given ? names_text(linker->names, given) : NULL;
}

static Symbol *builtin_type(Linker *linker, const char *name, Language language, TypeForm form)
{
    FOR_SAME_NAME (type, map_get(&linker->globals, names_of(linker->names, name)))
        if (type->kind == SYMBOL_TYPE && type->language == language && type->form == form && type->unit &&
            type->unit->role == ROLE_BUILTIN)
            return type;
    return NULL;
}

const Symbol *bridge_counterpart(Linker *linker, const Symbol *type)
{
    const char *name = names_text(linker->names, type->name);

    if (!symbol_is_library(type))
        return NULL;
    if (type->language == LANGUAGE_SWIFT) {
        g_autofree char *prefixed = g_strconcat("NS", name, NULL);
        return type->form == TYPE_FORM_STRUCT ? builtin_type(linker, prefixed, LANGUAGE_OBJC, TYPE_FORM_CLASS) : NULL;
    }
    name += *name == '_'; /* the tag of `struct _NSRange` */
    const Symbol *same = builtin_type(linker, name, LANGUAGE_SWIFT, TYPE_FORM_STRUCT); /* CGRect, NSRange */
    if (same || !g_str_has_prefix(name, "NS"))
        return same;
    return builtin_type(linker, name + strlen("NS"), LANGUAGE_SWIFT, TYPE_FORM_STRUCT);
}

bool bridge_starts_with_preposition(const char *text)
{
    static const char *const prepositions[] = {
        "about",    "above", "after",     "against", "along",   "alongside", "as",     "at",        "before", "below",
        "between",  "by",    "following", "for",     "from",    "given",     "in",     "including", "inside", "into",
        "matching", "of",    "on",        "over",    "passing", "preceding", "since",  "through",   "to",     "under",
        "until",    "upon",  "using",     "via",     "when",    "with",      "within", "without",
    };
    const char initial = g_ascii_tolower(*text);

    for (size_t i = 0; i < COUNT_OF(prepositions); i++) {
        const size_t length = initial == *prepositions[i] ? strlen(prepositions[i]) : 0;
        if (length && g_ascii_strncasecmp(text, prepositions[i], length) == 0 && !g_ascii_islower(text[length]))
            return true;
    }
    return false;
}

bool bridge_label_matches(const Names *names, const Parameter *parameter, Name label)
{
    if (label == WORD__)
        label = NO_NAME;
    if (!(parameter->flags & PARAMETER_IMPORTED) || !label || !parameter->label)
        return parameter->label == label;
    const char *words = names_text(names, parameter->label);
    const char *given = names_text(names, label);

    given += strspn(given, "_"); /* of an initializer that is NS_REFINED_FOR_SWIFT */
    const size_t length = strlen(given);

    for (const char *word = words; *word && (word == words || !(parameter->flags & PARAMETER_KEEPS_START)); word++)
        if ((word == words || g_ascii_isupper(*word)) && g_ascii_strncasecmp(word, given, length) == 0 &&
            !g_ascii_islower(word[length]))
            return true;
    return false;
}

bool bridge_is_needed(const Linker *linker)
{
    bool has[LANGUAGE_COUNT] = {false};

    FOR_EACH (file, &linker->files)
        has[file->unit->language] |= file->unit->role != ROLE_BUILTIN;
    return has[LANGUAGE_SWIFT] && (has[LANGUAGE_OBJC] || has[LANGUAGE_RESOURCE]);
}

static void add_other_name(Linker *linker, const Symbol *type, const char *name)
{
    const Language other = type->language == LANGUAGE_SWIFT ? LANGUAGE_OBJC : LANGUAGE_SWIFT;
    bridge_add(linker, type, other, SYMBOL_ALIAS, names_of(linker->names, name))->symbol.type = tables_of(type)->erased;
}

static void rename_type(Linker *linker, const Symbol *type)
{
    const char *name = type->language == LANGUAGE_SWIFT ? bridge_given_name(linker, type, WORD_objc)
                                                        : bridge_given_swift_name(linker, type);

    if (name && !names_equal(linker->names, type->name, name))
        add_other_name(linker, type, name);
}

static bool has_objc_code(const Linker *linker)
{
    FOR_EACH (file, &linker->files)
        if (file->unit->language == LANGUAGE_OBJC && !unit_is_library(file->unit) &&
            !g_str_has_suffix(file->unit->path, ".h"))
            return true;
    return false;
}

static Symbol *prefixed_class(Linker *linker, const Symbol *swift)
{
    g_autofree char *prefixed = g_strconcat("NS", names_text(linker->names, swift->name), NULL);
    const char *given = bridge_given_name(linker, swift, WORD_objc);

    if (swift->form != TYPE_FORM_CLASS && !symbol_is_interface(swift))
        return NULL;
    return builtin_type(linker, given ? given : prefixed, LANGUAGE_OBJC, swift->form);
}

/* SE-0086. A Swift project with only an umbrella or bridging header keeps Swift's names. */
static void join_foundation(Linker *linker)
{
    if (!bridge_is_needed(linker))
        return;
    const bool keeps_prefix = has_objc_code(linker);

    FOR_EACH (file, &linker->files) {
        if (file->unit->language != LANGUAGE_SWIFT || file->unit->role != ROLE_BUILTIN)
            continue;
        FOR_EACH (swift, &file->symbols) {
            Symbol *objc = (*swift)->kind == SYMBOL_TYPE && !(*swift)->scope ? prefixed_class(linker, *swift) : NULL;
            if (!objc)
                continue;
            Symbol *whole = keeps_prefix ? objc : *swift;
            Symbol *part = keeps_prefix ? *swift : objc;
            type_absorb(whole, part);
            add_other_name(linker, whole, names_text(linker->names, part->name));
        }
    }
}

static void enter_type(Linker *linker, const Symbol *type)
{
    if (type->language == LANGUAGE_SWIFT || type->language == LANGUAGE_OBJC)
        rename_type(linker, type);
}

static bool is_shared(const Symbol *symbol)
{
    return (symbol->kind == SYMBOL_METHOD || symbol_is_variable(symbol)) && symbol->name && !symbol->is_local &&
           !symbol->is_merged && !symbol_is_method(symbol, METHOD_FORM_INITIALIZER);
}

static bool is_written_in(const FileScope *file, Language language)
{
    return file->unit->language == language && file->unit->role != ROLE_BUILTIN;
}

typedef struct {
    SwiftNames swift;
    Proxies *of_file;
} Imports;

static void import_file(void *context, size_t index, unsigned worker)
{
    const Imports *imports = context;
    const Linker *linker = imports->swift.linker;
    const FileScope *file = &linker->files.items[index];
    Proxies proxies = {0};

    if (is_written_in(file, LANGUAGE_OBJC))
        FOR_EACH (symbol, &file->symbols)
            if (is_shared(*symbol))
                bridge_import(&(Importing){&imports->swift, &linker->arenas[worker], &proxies}, *symbol);
    imports->of_file[index] = proxies;
}

static void share_objc_members(Linker *linker)
{
    if (!bridge_is_needed(linker))
        return;

    Imports imports = {swift_names_gather(linker), g_new(Proxies, linker->files.count)};
    parallel_for(linker->options.jobs, linker->files.count, import_file, &imports);
    for (uint32_t i = 0; i < linker->files.count; i++) {
        FOR_EACH (proxy, &imports.of_file[i])
            enter_proxy(linker, *proxy);
        VECTOR_FREE(&imports.of_file[i]);
    }
    g_free(imports.of_file);
    g_free(imports.swift.is_written);
}

static void share_swift_members(Linker *linker)
{
    if (!bridge_is_needed(linker))
        return;
    FOR_EACH (file, &linker->files)
        if (is_written_in(file, LANGUAGE_SWIFT))
            FOR_EACH (symbol, &file->symbols)
                if (is_shared(*symbol))
                    bridge_export(linker, *symbol);
}

DESCRIPTOR(Bridge, SWIFT_OBJC_BRIDGE, {
    .enter_type = enter_type,
    .join_types = join_foundation,
    .join_redeclarations = bridge_join_redeclared_classes,
    .join_members = bridge_join_redeclared_members,
    .share_members = share_objc_members,
    .share_inferred_members = share_swift_members,
});
