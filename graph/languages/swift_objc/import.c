/* Objective-C as Swift sees it.                                                                          SE-0005
 *
 * The importer's exact choice depends on its dictionary of English. So a method is entered under each name that it
 * could have and that Swift code has, and its labels match whichever of the selector's words a call keeps. */
#include "graph/languages/swift_objc/bridge.h"
#include "graph/languages/swift_objc/cocoa.h"
#include "graph/link/members.h"

typedef struct {
    Linker *linker;
    const Importing *into;
    const Symbol *method;
} Importer;

static const Type *imported_type(const Importing *into, const Type *type, const Symbol *owner)
{
    const Type *parts[TYPE_MAX_PARTS] = {0};

    if (type_is_primitive(type, WORD_instancetype))
        return owner ? type_variable(into->arena, owner) : NULL;
    if (type_is_primitive(type, WORD_void))
        return type_leaf(into->arena, TYPE_TUPLE, NO_NAME);
    if (!type || type->kind == TYPE_PRIMITIVE || type->kind == TYPE_ARRAY || type->kind == TYPE_VARIABLE)
        return NULL;
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = imported_type(into, type->parts[i], owner);
    const Symbol *value = type_symbol(type) ? bridge_counterpart(into->swift->linker, type->symbol) : NULL;
    return value ? type_named(into->arena, value, parts, value->type->count)
                 : type_make(into->arena, type, parts, type->count);
}

/* Nullability is not kept, so an object is implicitly unwrapped, which suits every use. */
const Type *bridge_imported_value(const Importing *into, const Type *type, const Symbol *owner)
{
    const Type *value = imported_type(into, type, owner);
    const Type head = {.kind = TYPE_NAMED, .flags = OPTIONAL_IMPLICIT, .symbol = bridge_optional(into->swift->linker)};

    return value && value->kind != TYPE_TUPLE ? type_make(into->arena, &head, &value, 1) : value;
}

static bool is_error(const Linker *linker, const Type *type)
{
    return type_symbol(type) && names_equal(linker->names, type->symbol->name, "NSError");
}

/* Nullability is not kept. Without its block, a category's method that returns something may look like the library's.
 */
static bool may_shadow_library(const Symbol *method)
{
    return method->owner && symbol_is_library(method->owner) && !type_is_primitive(method->type, WORD_void);
}

/* `NSError **` becomes a throw, and a last block an `await` or nil. Options and user info have defaults. */
static bool can_omit(const Importer *importer, uint32_t index, const char *label)
{
    const Type *type = importer->method->parameters[index].type;

    if (type_is(type, TYPE_ARRAY))
        return is_error(importer->linker, type->parts[0]);
    if (type_is(type, TYPE_FUNCTION))
        return index + 1 == importer->method->parameter_count && !may_shadow_library(importer->method);
    return g_str_has_suffix(label, "ptions") || g_str_has_suffix(label, "nfo"); /* with either case of the initial */
}

/* What a call gives: if nothing is returned, then what `await` takes from the completion handler.          SE-0297 */
static const Type *result_of(const Linker *linker, const Symbol *method)
{
    const Type *last = method->parameter_count ? method->parameters[method->parameter_count - 1].type : NULL;

    if (!last || last->kind != TYPE_FUNCTION || !type_is_primitive(method->type, WORD_void))
        return method->type;
    const Type *result = method->type;
    for (uint32_t i = 0, found = 0; i + 1 < last->count; i++)
        if (!is_error(linker, last->parts[i]))
            result = found++ ? NULL : last->parts[i];
    return result;
}

/* Selectors are not overloaded, so a type matters only as context: that of a block, or of `.constant`. */
static Parameter imported_parameter(const Importer *importer, uint32_t index, const char *label)
{
    Linker *linker = importer->linker;
    const Type *type = importer->method->parameters[index].type;

    return (Parameter){
        .type = type_is(type, TYPE_FUNCTION) || bridge_is_c_enum(type)
                    ? imported_type(importer->into, type, importer->method->owner)
                    : NULL,
        .label = names_of(linker->names, label),
        .flags = PARAMETER_IMPORTED | (can_omit(importer, index, label) ? PARAMETER_DEFAULT : 0),
    };
}

static Symbol *add_method(const Importer *importer, Name name, const char *first_label)
{
    Linker *linker = importer->linker;
    const Symbol *method = importer->method;
    Symbol *proxy = &bridge_import_as(importer->into, method, SYMBOL_METHOD, name)->symbol;
    g_auto(GStrv) pieces = g_strsplit(names_text(linker->names, method->name), ":", -1);
    const guint piece_count = g_strv_length(pieces);

    proxy->parameter_count = method->parameter_count;
    proxy->parameters = ARENA_ARRAY(importer->into->arena, Parameter, method->parameter_count);
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        const char *piece = i < piece_count ? pieces[i] : "";
        proxy->parameters[i] = imported_parameter(importer, i, i == 0 ? first_label : piece);
    }
    proxy->type = bridge_imported_value(importer->into, result_of(linker, method), method->owner);
    if (proxy->name == WORD_init && method->owner) {
        proxy->form = METHOD_FORM_CONSTRUCTOR;
        proxy->modifiers &= ~(uint32_t)MODIFIER_STATIC;
        proxy->type = method->owner->type;
    }
    return proxy;
}

static void add_under_whole(const Importer *importer, const char *first)
{
    const Name name = swift_names_respell(importer->into->swift, importer->method, first, strlen(first));

    if (name)
        add_method(importer, name, "");
}

/* Whether `words` only repeat the name of a type, as the end of `addObject` or `sharedManager` does. */
static bool repeats_type(const Linker *linker, const char *words, const Type *type)
{
    const Symbol *symbol = type_symbol(type_is(type, TYPE_COMPOSED) ? type->parts[0] : type);

    if (type_is(type, TYPE_PRIMITIVE) && type->name != WORD_id)
        return strcmp(words, "Index") == 0 || strcmp(words, "Integer") == 0 || strcmp(words, "Bool") == 0;
    if (symbol && type->count > 0 && g_str_has_suffix(words, "s")) {
        g_autofree char *singular = g_strndup(words, strlen(words) - 1);
        return repeats_type(linker, singular, type->parts[0]);
    }
    if (symbol)
        return g_str_has_suffix(names_text(linker->names, symbol->name), words);
    return strcmp(words, type_is(type, TYPE_FUNCTION) ? "Block" : "Object") == 0;
}

static bool returns_own_class(const Symbol *method)
{
    return type_is_primitive(method->type, WORD_instancetype) || type_is_primitive(method->type, WORD_id) ||
           type_symbol(method->type) == method->owner;
}

static bool is_factory(const Symbol *method)
{
    return symbol_has(method, MODIFIER_STATIC) && returns_own_class(method);
}

/* The type whose name the first piece of a selector may end with. */
static const Type *subject_of(const Symbol *method)
{
    return method->parameter_count > 0 ? method->parameters[0].type : method->owner->type;
}

/* Whether the name of the method's class ends with `words`, as `UIImage` does with the start of `imageNamed:`. */
static bool names_own_class(const Importer *importer, const char *words, size_t length)
{
    const char *class = names_text(importer->linker->names, importer->method->owner->name);
    return length <= strlen(class) && g_ascii_strncasecmp(class + strlen(class) - length, words, length) == 0;
}

/* `initWithTitle:` is `init(title:)`, but `initFromTitle:` keeps its preposition. */
static void add_initializer(const Importer *importer, const char *words)
{
    const bool drops_with = g_str_has_prefix(words, "With") && g_ascii_isupper(words[strlen("With")]);
    Symbol *proxy = add_method(importer, WORD_init, words);

    if (proxy->parameter_count > 0 && !drops_with)
        proxy->parameters[0].flags |= PARAMETER_KEEPS_START;
}

static void add_under_splits(const Importer *importer, const char *first)
{
    const Symbol *method = importer->method;
    bool may_construct = is_factory(method) && method->parameter_count > 0;

    add_under_whole(importer, first);
    if (method->parameter_count == 0 && !returns_own_class(method))
        return;
    for (const char *word = first + (*first != '\0'); *word; word++) {
        if (!g_ascii_isupper(*word))
            continue;
        const size_t length = (size_t)(word - first);
        const Name base = swift_names_respell(importer->into->swift, method, first, length);
        if (base && method->parameter_count > 0)
            add_method(importer, base, word); /* a call's label must then be among these words */
        if (base && !bridge_starts_with_preposition(word) && repeats_type(importer->linker, word, subject_of(method)))
            add_method(importer, base, "");
        if (may_construct && names_own_class(importer, first, length)) {
            add_initializer(importer, word);
            may_construct = false;
        }
    }
}

/* NS_SWIFT_NAME(name(label:_:)) */
static void add_under_given_name(const Importer *importer, const char *given)
{
    g_auto(GStrv) words = g_strsplit_set(given, "(:)", -1);
    const char *dot = strrchr(words[0], '.');
    const guint count = g_strv_length(words); /* the name, the labels, and an empty word on either side of `)` */
    Symbol *proxy = add_method(importer, names_of(importer->linker->names, dot ? dot + 1 : words[0]), "");

    for (uint32_t i = 0; i < proxy->parameter_count && i + 3 < count; i++) {
        proxy->parameters[i].label =
            strcmp(words[i + 1], "_") == 0 ? NO_NAME : names_of(importer->linker->names, words[i + 1]);
        proxy->parameters[i].flags &= ~(uint32_t)PARAMETER_IMPORTED;
    }
}

static void import_method(const Importing *into, const Symbol *method)
{
    const Importer importer = {into->swift->linker, into, method};
    const char *given = bridge_given_swift_name(into->swift->linker, method);
    const char *selector = names_text(into->swift->linker->names, method->name);
    g_autofree char *first = g_strndup(selector, strcspn(selector, ":"));

    if (given && *given)
        add_under_given_name(&importer, given);
    else if (!method->owner)
        add_under_whole(&importer, first);
    else if (g_str_has_prefix(first, "init") && !g_ascii_islower(first[strlen("init")]) &&
             !symbol_has(method, MODIFIER_STATIC))
        add_initializer(&importer, first + strlen("init"));
    else
        add_under_splits(&importer, first);
    if (method->owner &&
        (strcmp(first, "objectForKeyedSubscript") == 0 || strcmp(first, "objectAtIndexedSubscript") == 0))
        add_method(&importer, WORD_subscript, "")->form = METHOD_FORM_SUBSCRIPT;
}

static const Symbol *written_accessor(const Symbol *property, Name selector)
{
    FOR_SAME_NAME (method, members_named(property->owner, selector))
        if (method->kind == SYMBOL_METHOD && !method->is_proxy && !symbol_has(method, MODIFIER_IMPLICIT) &&
            !((method->modifiers ^ property->modifiers) & MODIFIER_STATIC))
            return method;
    return NULL;
}

static void add_property(const Importing *into, const Symbol *property, const char *text, size_t length)
{
    Linker *linker = into->swift->linker;
    const Name name = swift_names_find(into->swift, text, length);

    if (!name)
        return;

    const Symbol *written_getter = written_accessor(property, cocoa_getter_name(property, property->name));
    Proxy *proxy = bridge_import_as(into, property, SYMBOL_FIELD, name);
    proxy->symbol.type = bridge_imported_value(into, property->type, property->owner);
    proxy->original = written_getter ? written_getter : property;
    proxy->setter = written_accessor(property, cocoa_setter_name(linker->names, property, property->name));
}

static void import_property(const Importing *into, const Symbol *property)
{
    const Linker *linker = into->swift->linker;
    const char *given = bridge_given_swift_name(linker, property);

    if (given) {
        add_property(into, property, given, strlen(given));
        return;
    }

    const char *getter = bridge_given_name(linker, property, WORD_getter);
    g_autofree char *name = swift_names_spelling(linker, property, names_text(linker->names, property->name));
    add_property(into, property, name, strlen(name));
    if (getter && strcmp(getter, name) != 0)
        add_property(into, property, getter, strlen(getter));
    for (const char *word = name + 1; type_symbol(property->type) == property->owner && *word; word++)
        if (g_ascii_isupper(*word) && repeats_type(linker, word, property->type))
            add_property(into, property, name, (size_t)(word - name));
}

void bridge_import(const Importing *into, const Symbol *objc)
{
    if (objc->kind == SYMBOL_FIELD && symbol_has(objc, MODIFIER_PROPERTY) && objc->owner)
        import_property(into, objc);
    else if (objc->kind != SYMBOL_METHOD)
        bridge_import_data(into, objc);
    else if (objc->node->kind == NODE_METHOD &&
             (!symbol_has(objc, MODIFIER_FILE_PRIVATE) || g_str_has_suffix(objc->unit->path, ".h")))
        import_method(into, objc);
}
