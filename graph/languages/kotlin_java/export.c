/* Kotlin's declarations as Java sees them. */
#include "graph/languages/kotlin/imports.h"
#include "graph/languages/kotlin/symbols.h"
#include "graph/languages/kotlin_java/bridge.h"
#include "graph/link/members.h"
#include "graph/link/property_parts.h"
#include "graph/link/proxy.h"

/* The class that gets a proxy. */
typedef struct {
    Linker *linker;
    Symbol *class;
    bool is_static;
} Home;

static Symbol *add_proxy(const Home *home, const Symbol *original, SymbolKind kind, Name name)
{
    Symbol *proxy = &proxy_new(home->linker, original, LANGUAGE_JAVA, kind, name)->symbol;

    proxy->form = symbol_is_method(original, METHOD_FORM_CONSTRUCTOR) ? METHOD_FORM_CONSTRUCTOR : METHOD_FORM_METHOD;
    proxy->modifiers =
        (proxy->modifiers & MODIFIER_ABSTRACT) | MODIFIER_PUBLIC | (home->is_static ? MODIFIER_STATIC : 0);
    proxy->owner = proxy->scope = home->class;
    proxy->type = original->type;
    proxy->parameters = original->parameters;
    proxy->parameter_count = original->parameter_count;
    proxy->generics = original->details ? NULL : original->generics;
    proxy->generic_count = original->details ? 0 : original->generic_count;
    member_enter(home->class, name, proxy);
    return proxy;
}

static void append_parameter(const Home *home, Symbol *proxy, const Type *type)
{
    if (proxy->parameter_count == UINT8_MAX)
        return;
    Parameter *parameters = ARENA_ARRAY(home->linker->arenas, Parameter, proxy->parameter_count + 1);

    for (uint32_t i = 0; i < proxy->parameter_count; i++)
        parameters[i] = proxy->parameters[i];
    parameters[proxy->parameter_count++] = (Parameter){.type = type};
    proxy->parameters = parameters;
}

/* One that suspends takes its continuation too, and may return a marker in place of its result. */
static Symbol *add_function(const Home *home, const Symbol *function, Name name)
{
    Symbol *proxy = add_proxy(home, function, SYMBOL_METHOD, name);

    if (symbol_has(function, MODIFIER_ASYNC)) {
        append_parameter(home, proxy, tables_of(home->linker->known[KOTLIN_CONTINUATION])->erased);
        proxy->type = home->linker->root_class->type;
    }
    return proxy;
}

/* Each overload leaves out one more of the parameters that have defaults, from the last on. */
static void add_overloads(const Home *home, const Symbol *function, const Symbol *longer)
{
    for (uint32_t dropped = function->parameter_count; dropped-- > 0;) {
        if (!(function->parameters[dropped].flags & PARAMETER_DEFAULT))
            continue;
        Symbol *overload = add_proxy(home, function, SYMBOL_METHOD, longer->name);
        overload->type = longer->type;
        overload->parameter_count = longer->parameter_count - 1;
        overload->parameters =
            arena_copy(home->linker->arenas, longer->parameters, longer->parameter_count * sizeof(Parameter));
        memmove(overload->parameters + dropped, overload->parameters + dropped + 1,
                (overload->parameter_count - dropped) * sizeof(Parameter));
        longer = overload;
    }
}

static void export_function(const Home *home, const Symbol *function)
{
    const Name name = jvm_given_name(function->node, NO_NAME, function->name);
    const bool is_seen_as_written =
        name == function->name && home->class == function->owner && !symbol_has(function, MODIFIER_ASYNC);
    const Symbol *whole = is_seen_as_written ? function : add_function(home, function, name);

    if (node_attribute(function->node, WORD_JvmOverloads))
        add_overloads(home, function, whole);
    else if (jvm_has_plain_overload(function))
        add_proxy(home, function, SYMBOL_METHOD, name)->parameter_count = 0;
}

static void export_accessors(const Home *home, const Symbol *property)
{
    const AccessorNames usual = jvm_name_accessors(home->linker->names, property->name);
    const Symbol *getter = property->kind == SYMBOL_FIELD ? kotlin_implied_getter(property) : NULL;
    const Symbol *target = getter ? getter : property;

    add_proxy(home, target, SYMBOL_METHOD, jvm_given_name(property->node, WORD_get, usual.getter))->type =
        property->type;
    if (!kotlin_has_keyword(property, WORD_var))
        return;
    Symbol *setter = add_proxy(home, target, SYMBOL_METHOD, jvm_given_name(property->node, WORD_set, usual.setter));
    property_part_add(home->linker, setter, property, ACCESS_WRITE);
    append_parameter(home, setter, property->type);
    setter->type = type_leaf(home->linker->arenas, TYPE_PRIMITIVE, WORD_void);
}

static void export_callable(const Home *home, const Symbol *symbol)
{
    if (!kotlin_is_property(symbol))
        export_function(home, symbol);
    else if (!jvm_is_plain_field(symbol))
        export_accessors(home, symbol);
}

/* A companion's fields lie in the class around it, and `@JvmStatic` repeats a member there. */
static void export_member(Linker *linker, const Symbol *member)
{
    Symbol *class = member->owner;
    const bool in_companion = class->owner && tables_of(class->owner)->companion == class;
    const Home outer = {linker, class->owner, true};

    export_callable(&(Home){linker, class, false}, member);
    if (in_companion && jvm_is_marked_static(member))
        export_callable(&outer, member);
    if (in_companion && jvm_is_exposed_field(member))
        add_proxy(&outer, member, SYMBOL_FIELD, member->name);
}

static void export_object(Linker *linker, Symbol *object)
{
    if (object->owner && tables_of(object->owner)->companion == object)
        add_proxy(&(Home){linker, object->owner, true}, object, SYMBOL_FIELD, object->name);
    else
        add_proxy(&(Home){linker, object, true}, object, SYMBOL_FIELD, WORD_INSTANCE);
}

static void export_entries(Linker *linker, Symbol *enumeration)
{
    FOR_SAME_NAME (entries, members_named(enumeration, WORD_entries))
        if (symbol_has(entries, MODIFIER_IMPLICIT) && symbol_has(entries, MODIFIER_STATIC))
            export_accessors(&(Home){linker, enumeration, true}, entries);
}

/* It is a proxy for nothing, so no edge ends at it. Several files may share one. NULL if a class has its name. */
static Symbol *facade_for(Linker *linker, const FileScope *file)
{
    JvmTables *tables = linker->language_state[LANGUAGE_KOTLIN];
    g_autofree char *text = jvm_facade_name(linker->names, file->unit);
    const Name name = names_of(linker->names, text);

    FOR_SAME_NAME (known, kotlin_in_package(linker, file->package, name))
        if (known->kind == SYMBOL_TYPE)
            return known->is_proxy ? known : NULL;
    Symbol *facade = &proxy_new(linker, &(Symbol){0}, LANGUAGE_JAVA, SYMBOL_TYPE, name)->symbol;
    ((Proxy *)facade)->original = NULL;
    facade->modifiers = MODIFIER_PUBLIC | MODIFIER_FINAL;
    details_create(linker->arenas, facade);
    facade->details->package = file->package;
    facade->type = tables_of(facade)->erased;
    tables_of(facade)->ancestors.items = &tables_of(facade)->erased;
    tables_of(facade)->ancestors.count = 1;
    void **slot = map_slot(&linker->packaged, map_pair(file->package + 1, name));
    facade->next_same_name = *slot;
    *slot = facade;
    VECTOR_PUSH(&tables->facades, facade);
    return facade;
}

static void export_top_level(const Home *facade, const Symbol *symbol)
{
    export_callable(facade, symbol);
    if (jvm_is_exposed_field(symbol))
        add_proxy(facade, symbol, SYMBOL_FIELD, symbol->name);
}

void jvm_export_file(Linker *linker, const FileScope *file)
{
    Home facade = {linker, NULL, true};

    FOR_EACH (item, &file->symbols) {
        Symbol *symbol = *item;
        if (symbol->is_local || symbol_has(symbol, MODIFIER_PRIVATE | MODIFIER_IMPLICIT))
            continue;
        if (symbol->kind == SYMBOL_TYPE && kotlin_is_object(symbol))
            export_object(linker, symbol);
        if (symbol->kind == SYMBOL_TYPE && symbol->form == TYPE_FORM_ENUM)
            export_entries(linker, symbol);
        if (symbol->kind != SYMBOL_METHOD && symbol->kind != SYMBOL_FIELD)
            continue;
        if (symbol->owner)
            export_member(linker, symbol);
        else if (facade.class || (facade.class = facade_for(linker, file)))
            export_top_level(&facade, symbol);
    }
}
