/* Swift as Objective-C sees it: the selectors of what `@objc` exposes. */
#include "graph/languages/swift_objc/bridge.h"
#include "graph/languages/swift_objc/cocoa.h"
#include "graph/link/members.h"
#include "graph/link/property_parts.h"

static bool exposes_all(const Symbol *type)
{
    FOR_EACH (ancestor, &tables_of(type)->ancestors)
        if (symbol_attribute((*ancestor)->symbol, WORD_objcMembers))
            return true;
    return symbol_is_interface(type) && symbol_attribute(type, WORD_objc);
}

static bool is_exposed(const Linker *linker, const Symbol *member)
{
    const Name *spelled = linker->spelled;
    const Name exposing[] = {WORD_objc,
                             WORD_IBAction,
                             WORD_IBOutlet,
                             spelled[NAME_IB_INSPECTABLE],
                             spelled[NAME_IB_SEGUE_ACTION],
                             spelled[NAME_NS_MANAGED]};

    for (size_t i = 0; i < COUNT_OF(exposing); i++)
        if (symbol_attribute(member, exposing[i]))
            return true;
    if (symbol_attribute(member, spelled[NAME_NONOBJC]) || symbol_has(member, MODIFIER_PRIVATE | MODIFIER_FILE_PRIVATE))
        return false;
    return symbol_has(member, MODIFIER_OVERRIDE) || exposes_all(member->owner) ||
           (member->scope->kind == SYMBOL_EXTENSION && symbol_attribute(member->scope, WORD_objc));
}

/* Only the classes and blocks that it can send messages to, or call, matter to Objective-C. */
static const Type *exported_type(Linker *linker, const Type *type)
{
    const Type *parts[TYPE_MAX_PARTS];

    if (type_symbol(type) == bridge_optional(linker))
        return exported_type(linker, type_part(type, 0));
    if (type_is(type, TYPE_VARIABLE) && type->symbol->kind == SYMBOL_TYPE)
        return type_leaf(linker->arenas, TYPE_PRIMITIVE, WORD_instancetype);
    if (type_symbol(type) && type->symbol->form != TYPE_FORM_STRUCT && type->symbol->form != TYPE_FORM_ENUM)
        return tables_of(type->symbol)->erased;
    const Symbol *class = type_symbol(type) ? bridge_counterpart(linker, type->symbol) : NULL;
    if (!class && !type_is(type, TYPE_FUNCTION))
        return NULL;
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = exported_type(linker, type->parts[i]);
    return class ? type_named(linker->arenas, class, parts, type->count)
                 : type_list(linker->arenas, TYPE_FUNCTION, parts, type->count);
}

static bool ends_with_preposition(const char *name)
{
    const char *word = name + strlen(name);

    while (word > name && !g_ascii_isupper(*word))
        word--;
    return bridge_starts_with_preposition(word);
}

static void append_capitalized(GString *out, const char *word)
{
    g_string_append(g_string_append_c(out, g_ascii_toupper(*word)), word + 1);
}

/* A throw becomes an `error:` before the blocks that end the parameters. This is its index. */
static uint32_t error_index(Linker *linker, const Symbol *method)
{
    uint32_t index = method->parameter_count;

    while (index > 0 && type_is(exported_type(linker, method->parameters[index - 1].type), TYPE_FUNCTION))
        index--;
    return index;
}

static void append_first_piece(GString *selector, const char *label)
{
    if (*label && !bridge_starts_with_preposition(label) && !ends_with_preposition(selector->str))
        g_string_append(selector, "With");
    if (*label)
        append_capitalized(selector, label);
    g_string_append_c(selector, ':');
}

static char *derived_selector(Linker *linker, const Symbol *method)
{
    GString *selector = g_string_new(names_text(linker->names, method->name));
    const bool has_error = symbol_has(method, MODIFIER_THROWS) && !symbol_has(method, MODIFIER_ASYNC);
    const uint32_t error_at = has_error ? error_index(linker, method) : UINT32_MAX;

    if (error_at == 0)
        g_string_append(selector, "AndReturnError:");
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        const char *label = names_text(linker->names, method->parameters[i].label);
        if (i == 0 && error_at != 0)
            append_first_piece(selector, label);
        else
            g_string_append_printf(selector, "%s:", label);
        if (i + 1 == error_at)
            g_string_append(selector, "error:");
    }
    if (symbol_has(method, MODIFIER_ASYNC))
        g_string_append(selector, method->parameter_count ? "completionHandler:" : "WithCompletionHandler:");
    return g_string_free(selector, FALSE);
}

static bool is_property(const Symbol *member)
{
    return member->kind == SYMBOL_FIELD || symbol_is_method(member, METHOD_FORM_PROPERTY);
}

char *bridge_exported_name(Linker *linker, const Symbol *swift)
{
    const bool has_selector =
        symbol_is_method(swift, METHOD_FORM_METHOD) || symbol_is_method(swift, METHOD_FORM_CONSTRUCTOR);

    if (!(has_selector || is_property(swift)) || !symbol_is_member(swift) || !is_exposed(linker, swift))
        return NULL;

    const char *given = bridge_given_name(linker, swift, WORD_objc);
    if (given && *given)
        return g_strdup(given);
    return has_selector ? derived_selector(linker, swift) : g_strdup(names_text(linker->names, swift->name));
}

static void export_method(Linker *linker, const Symbol *method, const char *selector)
{
    Symbol *proxy =
        &bridge_add(linker, method, LANGUAGE_OBJC, SYMBOL_METHOD, names_of(linker->names, selector))->symbol;

    proxy->type = method->form == METHOD_FORM_CONSTRUCTOR ? type_leaf(linker->arenas, TYPE_PRIMITIVE, WORD_instancetype)
                                                          : exported_type(linker, method->type);
    proxy->parameter_count = method->parameter_count;
    proxy->parameters = ARENA_ARRAY(linker->arenas, Parameter, method->parameter_count);
    for (uint32_t i = 0; i < method->parameter_count; i++)
        proxy->parameters[i].type = exported_type(linker, method->parameters[i].type);
}

static Symbol *add_accessor(Linker *linker, const Symbol *property, Name selector, AccessKind access)
{
    Symbol *accessor = &bridge_add(linker, property, LANGUAGE_OBJC, SYMBOL_METHOD, selector)->symbol;

    property_part_add(linker, accessor, property, access);
    return accessor;
}

static void export_property(Linker *linker, const Symbol *property, const char *text)
{
    const Name name = names_of(linker->names, text);

    add_accessor(linker, property, name, ACCESS_READ)->type = exported_type(linker, property->type);
    if (!symbol_has(property, MODIFIER_FINAL))
        add_accessor(linker, property, cocoa_setter_name(linker->names, NULL, name), ACCESS_WRITE);
}

void bridge_export(Linker *linker, const Symbol *swift)
{
    g_autofree char *name = bridge_exported_name(linker, swift);

    if (name)
        (is_property(swift) ? export_property : export_method)(linker, swift, name);
}
