/* Accessors, constructors, Object's methods and loggers. */
#include "parsers/java/lombok/expansion.h"

enum {
    ACCESS_NONE = MODIFIER_IMPLICIT /* AccessLevel.NONE: no member is wanted */
};

static bool class_has(const Expansion *expansion, const char *annotation)
{
    return lombok_annotation(expansion, expansion->class, annotation) != NULL;
}

/* A field's own annotation comes before its class's, which does not reach static fields. */
static const Node *annotation_for(const Expansion *expansion, const Node *field, const char *name)
{
    const Node *own = lombok_annotation(expansion, field, name);
    return own || node_modifiers(field) & MODIFIER_STATIC ? own : lombok_annotation(expansion, expansion->class, name);
}

static uint32_t access_of(const Expansion *expansion, const Node *annotation, const char *setting)
{
    static const struct {
        const char *level;
        uint32_t access;
    } levels[] = {
        {"NONE", ACCESS_NONE}, {"PRIVATE", MODIFIER_PRIVATE}, {"PROTECTED", MODIFIER_PROTECTED}, {"PACKAGE", 0}};
    const Node *level = lombok_setting(expansion, annotation, setting);

    for (size_t i = 0; level && i < COUNT_OF(levels); i++)
        if (names_equal(expansion->names, level->name, levels[i].level))
            return levels[i].access;
    return MODIFIER_PUBLIC;
}

static bool is_final(const Expansion *expansion, const Node *field)
{
    return node_modifiers(field) & MODIFIER_FINAL ||
           (!lombok_annotation(expansion, field, "NonFinal") &&
            (class_has(expansion, "Value") ||
             lombok_flag_setting(expansion, annotation_for(expansion, field, "FieldDefaults"), "makeFinal", false)));
}

static bool is_boolean(const Node *field)
{
    const Node *type = node_type_child(field);
    return type && type->kind == NODE_NAMED_TYPE && type->name == WORD_boolean;
}

/* The accessors of `boolean isOpen` are isOpen and setOpen. */
static Name accessor_name(const Expansion *expansion, const Node *field, const char *prefix)
{
    const char *name = expansion_text(expansion, field->name);
    const bool has_prefix = is_boolean(field) && g_str_has_prefix(name, "is") && g_ascii_isupper(name[2]);

    return expansion_prefixed(expansion, prefix, has_prefix ? name + 2 : name);
}

static bool is_fluent(const Expansion *expansion, const Node *field)
{
    return lombok_flag_setting(expansion, annotation_for(expansion, field, "Accessors"), "fluent", false);
}

/* The body only says which field is used. */
static void use_field(const Expansion *expansion, const Node *field)
{
    const uint32_t member = expansion_open(expansion, NODE_MEMBER, 0, field->name);

    expansion_leaf(expansion, NODE_SELF, 0, NO_NAME);
    expansion_close(expansion, member);
}

typedef enum {
    ACCESSOR_GETS,
    ACCESSOR_SETS,
    ACCESSOR_CHAINS,
} AccessorShape;

static void add_accessor(const Expansion *expansion, const Node *field, const Node *annotation, Name name,
                         AccessorShape shape)
{
    const uint32_t access = access_of(expansion, annotation, "value");

    if (access == ACCESS_NONE || lombok_is_written(expansion->class, name, shape != ACCESSOR_GETS))
        return;
    const uint32_t method =
        expansion_declare(expansion, NODE_METHOD, name, access | (node_modifiers(field) & MODIFIER_STATIC));
    if (shape == ACCESSOR_GETS)
        expansion_copy(expansion, node_type_child(field));
    else
        expansion_parameter(expansion, field);
    if (shape == ACCESSOR_CHAINS)
        expansion_instance(expansion, expansion->class->name, expansion->class);
    const uint32_t body = expansion_open(expansion, NODE_BLOCK, 0, NO_NAME);
    use_field(expansion, field);
    expansion_close(expansion, body);
    expansion_close(expansion, method);
}

static void add_accessors(const Expansion *expansion, const Node *field)
{
    const bool is_static = node_modifiers(field) & MODIFIER_STATIC;
    const bool fluent = is_fluent(expansion, field);
    const bool chains = lombok_flag_setting(expansion, annotation_for(expansion, field, "Accessors"), "chain", fluent);
    const bool is_data = !is_static && class_has(expansion, "Data");
    const char *getter_prefix = is_boolean(field) ? "is" : "get";
    const Node *getter = annotation_for(expansion, field, "Getter");
    const Node *setter = annotation_for(expansion, field, "Setter");
    const Node *with = annotation_for(expansion, field, "With");

    if (getter || is_data || (!is_static && class_has(expansion, "Value")))
        add_accessor(expansion, field, getter, fluent ? field->name : accessor_name(expansion, field, getter_prefix),
                     ACCESSOR_GETS);
    if ((setter || is_data) && !is_final(expansion, field))
        add_accessor(expansion, field, setter, fluent ? field->name : accessor_name(expansion, field, "set"),
                     chains ? ACCESSOR_CHAINS : ACCESSOR_SETS);
    if (with)
        add_accessor(expansion, field, with, accessor_name(expansion, field, "with"), ACCESSOR_CHAINS);
}

static bool is_field(const Node *member)
{
    return member->kind == NODE_VARIABLE || member->kind == NODE_PARAMETER;
}

static Properties properties_of(const Expansion *expansion, bool only_required)
{
    Properties properties = {0};

    FOR_CHILDREN (field, expansion->class) {
        if (!is_field(field) || node_modifiers(field) & MODIFIER_STATIC)
            continue;
        const bool has_value = node_expression_child(field) && !lombok_annotation(expansion, field, "Default");
        const bool must_be_set = is_final(expansion, field) || lombok_annotation(expansion, field, "NonNull");
        if (only_required ? must_be_set && !has_value : !(has_value && is_final(expansion, field)))
            VECTOR_PUSH(&properties, field);
    }
    return properties;
}

Properties lombok_all_properties(const Expansion *expansion)
{
    return properties_of(expansion, false);
}

static void add_factory(const Expansion *expansion, Name name, uint32_t access, const Properties *properties)
{
    const Node *class = expansion->class;
    const uint32_t method = expansion_declare(expansion, NODE_METHOD, name, access | MODIFIER_STATIC);

    expansion_copy_generics(expansion, class);
    FOR_EACH (property, properties)
        expansion_parameter(expansion, *property);
    expansion_instance(expansion, class->name, class);
    const uint32_t body = expansion_open(expansion, NODE_BLOCK, 0, NO_NAME);
    const uint32_t creation = expansion_open(expansion, NODE_NEW, 0, NO_NAME);
    expansion_instance(expansion, class->name, class);
    FOR_EACH (property, properties)
        expansion_leaf(expansion, NODE_NAME, 0, (*property)->name);
    expansion_close(expansion, creation);
    expansion_close(expansion, body);
    expansion_close(expansion, method);
}

/* Takes `properties`. */
static void add_constructor(const Expansion *expansion, Properties properties, const Node *annotation, uint32_t access)
{
    const Name factory = lombok_name_setting(expansion, annotation, "staticName",
                                             lombok_name_setting(expansion, annotation, "staticConstructor", NO_NAME));

    if (access != ACCESS_NONE) {
        const uint32_t method =
            expansion_declare(expansion, NODE_METHOD, SIGN_CONSTRUCTOR, factory ? MODIFIER_PRIVATE : access);
        FOR_EACH (property, &properties)
            expansion_parameter(expansion, *property);
        expansion_close(expansion, method);
        if (factory)
            add_factory(expansion, factory, access, &properties);
    }
    VECTOR_FREE(&properties);
}

static bool has_written_constructor(const Node *class)
{
    FOR_CHILDREN (member, class)
        if (member->kind == NODE_METHOD && member->flags == METHOD_FORM_CONSTRUCTOR)
            return true;
    return class->flags == TYPE_FORM_RECORD;
}

/* What @Builder, @Value or @Data brings when nothing else gives the class a constructor. */
static void add_implied_constructor(const Expansion *expansion)
{
    const Node *value = lombok_annotation(expansion, expansion->class, "Value");
    const Node *data = lombok_annotation(expansion, expansion->class, "Data");

    if (class_has(expansion, "Builder"))
        add_constructor(expansion, properties_of(expansion, false), NULL, 0);
    else if (value || data)
        add_constructor(expansion, properties_of(expansion, !value), value ? value : data, MODIFIER_PUBLIC);
}

static void add_constructors(const Expansion *expansion)
{
    const Node *none = lombok_annotation(expansion, expansion->class, "NoArgsConstructor");
    const Node *required = lombok_annotation(expansion, expansion->class, "RequiredArgsConstructor");
    const Node *all = lombok_annotation(expansion, expansion->class, "AllArgsConstructor");

    if (none)
        add_constructor(expansion, (Properties){0}, none, access_of(expansion, none, "access"));
    if (required)
        add_constructor(expansion, properties_of(expansion, true), required, access_of(expansion, required, "access"));
    if (all)
        add_constructor(expansion, properties_of(expansion, false), all, access_of(expansion, all, "access"));
    if (!none && !required && !all && !has_written_constructor(expansion->class))
        add_implied_constructor(expansion);
}

static void add_object_method(const Expansion *expansion, const char *annotation, const char *spelling, Name result)
{
    const Name name = expansion_name(expansion, spelling);
    const bool compares = result == WORD_boolean;

    if (!(class_has(expansion, annotation) || class_has(expansion, "Data") || class_has(expansion, "Value")) ||
        lombok_is_written(expansion->class, name, compares))
        return;
    const uint32_t method = expansion_declare(expansion, NODE_METHOD, name, MODIFIER_PUBLIC);
    expansion_leaf(expansion, NODE_NAMED_TYPE, 0, result);
    if (compares) {
        const uint32_t other = expansion_open(expansion, NODE_PARAMETER, 0, NO_NAME);
        expansion_leaf(expansion, NODE_NAMED_TYPE, 0, WORD_Object);
        expansion_close(expansion, other);
    }
    expansion_close(expansion, method);
}

static void add_logger(const Expansion *expansion)
{
    static const struct {
        const char *annotation, *type;
    } loggers[] = {
        {"Slf4j", "org.slf4j.Logger"},
        {"XSlf4j", "org.slf4j.ext.XLogger"},
        {"Log", "java.util.logging.Logger"},
        {"Log4j", "org.apache.log4j.Logger"},
        {"Log4j2", "org.apache.logging.log4j.Logger"},
        {"CommonsLog", "org.apache.commons.logging.Log"},
        {"JBossLog", "org.jboss.logging.Logger"},
        {"Flogger", "com.google.common.flogger.FluentLogger"},
    };
    for (size_t i = 0; i < COUNT_OF(loggers); i++) {
        if (!class_has(expansion, loggers[i].annotation))
            continue;
        const uint32_t field = expansion_declare(expansion, NODE_VARIABLE, expansion_name(expansion, "log"),
                                                 MODIFIER_PRIVATE | MODIFIER_STATIC | MODIFIER_FINAL);
        expansion_leaf(expansion, NODE_NAMED_TYPE, NAMED_BINARY, expansion_name(expansion, loggers[i].type));
        expansion_close(expansion, field);
    }
}

void lombok_add_members(Expansion *expansion)
{
    FOR_CHILDREN (field, expansion->class) {
        expansion->place = field;
        if (is_field(field))
            add_accessors(expansion, field);
    }
    expansion->place = expansion->class;
    add_constructors(expansion);
    add_object_method(expansion, "EqualsAndHashCode", "equals", WORD_boolean);
    add_object_method(expansion, "EqualsAndHashCode", "hashCode", WORD_int);
    add_object_method(expansion, "ToString", "toString", WORD_String);
    add_logger(expansion);
}
