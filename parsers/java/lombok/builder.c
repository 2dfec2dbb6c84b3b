/* @Builder, on a class, a constructor or a method, and @SuperBuilder. */
#include "parsers/java/lombok/expansion.h"

/* Lombok calls them C and B; the `$` keeps them from hiding a class. */
static const char built_variable[] = "C$";
static const char builder_variable[] = "B$";

typedef struct {
    const Node *annotation;
    const Node *target;  /* the annotated declaration */
    const Node *generic; /* the declaration whose type parameters it has */
    const Node *written; /* the class of its name, if the source has one */
    Name name;
    bool is_inheritable; /* it has the type parameters C, for what it builds, and B, for itself */
} Builder;

static bool is_method(const Node *target)
{
    return target->kind == NODE_METHOD && target->flags == METHOD_FORM_METHOD;
}

static Name suffixed(const Expansion *expansion, Name name, const char *suffix)
{
    return expansion_prefixed(expansion, expansion_text(expansion, name), suffix);
}

/* It has no annotation if `target` asks for no builder. */
static Builder builder_for(const Expansion *expansion, const Node *target)
{
    const Node *inheritable = lombok_annotation(expansion, target, "SuperBuilder");
    const Node *result = is_method(target) ? node_type_child(target) : NULL;
    Builder builder = {.annotation = inheritable ? inheritable : lombok_annotation(expansion, target, "Builder"),
                       .target = target,
                       .generic = is_method(target) ? target : expansion->class,
                       .is_inheritable = inheritable != NULL};

    if (!builder.annotation)
        return builder;
    builder.name = lombok_name_setting(expansion, builder.annotation, "builderClassName",
                                       suffixed(expansion, (result ? result : expansion->class)->name, "Builder"));
    FOR_CHILDREN (member, expansion->class)
        if (member->kind == NODE_TYPE && member->name == builder.name)
            builder.written = member;
    return builder;
}

static Properties properties_of(const Expansion *expansion, const Builder *builder)
{
    Properties parameters = {0};

    if (builder->target == expansion->class)
        return lombok_all_properties(expansion);
    FOR_CHILDREN (part, builder->target)
        if (part->kind == NODE_PARAMETER)
            VECTOR_PUSH(&parameters, part);
    return parameters;
}

static void add_variable(const Expansion *expansion, NodeKind kind, const char *name)
{
    expansion_leaf(expansion, kind, 0, expansion_name(expansion, name));
}

/* Opens a method that returns the builder; its parameters are still to come. */
static uint32_t open_step(const Expansion *expansion, const Builder *builder, Name name)
{
    const uint32_t method = expansion_declare(expansion, NODE_METHOD, name, MODIFIER_PUBLIC);

    if (builder->is_inheritable)
        add_variable(expansion, NODE_NAMED_TYPE, builder_variable);
    else
        expansion_instance(expansion, builder->name, builder->generic);
    return method;
}

/* The regular plurals of English; Lombok knows more. */
static Name singular_of(const Expansion *expansion, const char *plural)
{
    static const struct {
        const char *plural, *singular;
    } endings[] = {{"ies", "y"},   {"sses", "ss"},        {"xes", "x"}, {"ches", "ch"},
                   {"shes", "sh"}, {"children", "child"}, {"s", ""}};

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (g_str_has_suffix(plural, endings[i].plural)) {
            const int stem = (int)(strlen(plural) - strlen(endings[i].plural));
            g_autofree char *singular = g_strdup_printf("%.*s%s", stem, plural, endings[i].singular);
            return expansion_name(expansion, singular);
        }
    }
    return NO_NAME;
}

/* @Singular: a step for one element, or for one key and its value, and one to clear them. */
static void add_singular_steps(const Expansion *expansion, const Builder *builder, const Node *property,
                               const char *prefix)
{
    const Node *annotation = lombok_annotation(expansion, property, "Singular");
    const Node *collection = node_type_child(property);
    const char *plural = expansion_text(expansion, property->name);
    const Name singular =
        annotation ? lombok_name_setting(expansion, annotation, "value", singular_of(expansion, plural)) : NO_NAME;

    if (!singular || !collection)
        return;
    const uint32_t step =
        open_step(expansion, builder, expansion_prefixed(expansion, prefix, expansion_text(expansion, singular)));
    FOR_SIBLINGS (argument, collection->flags & NAMED_QUALIFIED ? node_next(collection + 1) : collection + 1,
                  collection) {
        const uint32_t parameter = expansion_open(expansion, NODE_PARAMETER, 0, NO_NAME);
        expansion_copy(expansion, argument);
        expansion_close(expansion, parameter);
    }
    expansion_close(expansion, step);
    expansion_close(expansion, open_step(expansion, builder, expansion_prefixed(expansion, "clear", plural)));
}

static void add_steps(const Expansion *expansion, const Builder *builder, const Node *property)
{
    const char *prefix =
        expansion_text(expansion, lombok_name_setting(expansion, builder->annotation, "setterPrefix", NO_NAME));
    const Name name = expansion_prefixed(expansion, prefix, expansion_text(expansion, property->name));
    const uint32_t field = expansion_declare(expansion, NODE_VARIABLE, property->name, MODIFIER_PRIVATE);

    expansion_copy(expansion, node_type_child(property));
    expansion_close(expansion, field);
    if (!lombok_is_written(builder->written, name, 1)) {
        const uint32_t step = open_step(expansion, builder, name);
        expansion_parameter(expansion, property);
        expansion_close(expansion, step);
    }
    add_singular_steps(expansion, builder, property, prefix);
}

/* The call of the annotated constructor or method. */
static void add_build_body(const Expansion *expansion, const Builder *builder, const Properties *properties)
{
    const bool calls = is_method(builder->target);
    const uint32_t body = expansion_open(expansion, NODE_BLOCK, 0, NO_NAME);
    const uint32_t call = expansion_open(expansion, calls ? NODE_CALL : NODE_NEW, calls ? CALL_HAS_RECEIVER : 0,
                                         calls ? builder->target->name : NO_NAME);

    expansion_leaf(expansion, calls ? NODE_NAME : NODE_NAMED_TYPE, 0, expansion->class->name);
    FOR_EACH (property, properties)
        expansion_leaf(expansion, NODE_NAME, 0, (*property)->name);
    expansion_close(expansion, call);
    expansion_close(expansion, body);
}

static void add_build(const Expansion *expansion, const Builder *builder, const Properties *properties)
{
    const Name name =
        lombok_name_setting(expansion, builder->annotation, "buildMethodName", expansion_name(expansion, "build"));

    if (lombok_is_written(builder->written, name, 0))
        return;
    const uint32_t method = expansion_declare(expansion, NODE_METHOD, name, MODIFIER_PUBLIC);
    if (builder->is_inheritable)
        add_variable(expansion, NODE_NAMED_TYPE, built_variable);
    else if (is_method(builder->target))
        expansion_copy(expansion, node_type_child(builder->target));
    else
        expansion_instance(expansion, expansion->class->name, expansion->class);
    if (!builder->is_inheritable)
        add_build_body(expansion, builder, properties);
    expansion_close(expansion, method);
}

static void add_builder_members(Expansion *expansion, const Builder *builder)
{
    Properties properties = properties_of(expansion, builder);

    FOR_EACH (property, &properties) {
        expansion->place = *property;
        add_steps(expansion, builder, *property);
    }
    expansion->place = builder->target;
    add_build(expansion, builder, &properties);
    VECTOR_FREE(&properties);
}

/* <C, B> extends Parent.ParentBuilder<C, B> */
static void add_inheritance(const Expansion *expansion)
{
    const Node *supertype = node_child(expansion->class, NODE_SUPERTYPE);

    add_variable(expansion, NODE_GENERIC, built_variable);
    add_variable(expansion, NODE_GENERIC, builder_variable);
    if (!supertype || supertype->flags != SUPERTYPE_EXTENDS)
        return;
    const Node *parent = supertype + 1;
    const uint32_t clause = expansion_open(expansion, NODE_SUPERTYPE, SUPERTYPE_EXTENDS, NO_NAME);
    const uint32_t type =
        expansion_open(expansion, NODE_NAMED_TYPE, NAMED_QUALIFIED, suffixed(expansion, parent->name, "Builder"));
    expansion_copy(expansion, parent);
    FOR_SIBLINGS (argument, parent->flags & NAMED_QUALIFIED ? node_next(parent + 1) : parent + 1, parent)
        expansion_copy(expansion, argument);
    add_variable(expansion, NODE_NAMED_TYPE, built_variable);
    add_variable(expansion, NODE_NAMED_TYPE, builder_variable);
    expansion_close(expansion, type);
    expansion_close(expansion, clause);
}

/* class FooBuilderImpl extends FooBuilder<Foo, FooBuilderImpl> */
static Name add_final_builder(const Expansion *expansion, const Builder *builder)
{
    const Name name = suffixed(expansion, builder->name, "Impl");
    const uint32_t class = expansion_declare(expansion, NODE_TYPE, name, MODIFIER_PRIVATE | MODIFIER_STATIC);

    expansion_copy_generics(expansion, builder->generic);
    const uint32_t clause = expansion_open(expansion, NODE_SUPERTYPE, SUPERTYPE_EXTENDS, NO_NAME);
    const uint32_t type = expansion_open_instance(expansion, builder->name, builder->generic);
    expansion_instance(expansion, expansion->class->name, builder->generic);
    expansion_instance(expansion, name, builder->generic);
    expansion_close(expansion, type);
    expansion_close(expansion, clause);
    expansion_close(expansion, class);
    return name;
}

static void add_entry(const Expansion *expansion, const Builder *builder, Name name, Name result, uint32_t modifiers)
{
    if (lombok_is_written(expansion->class, name, 0))
        return;
    const uint32_t method = expansion_declare(expansion, NODE_METHOD, name, MODIFIER_PUBLIC | modifiers);
    if (modifiers & MODIFIER_STATIC)
        expansion_copy_generics(expansion, builder->generic);
    expansion_instance(expansion, result, builder->generic);
    expansion_close(expansion, method);
}

static void add_builder(Expansion *expansion, const Node *target)
{
    const Builder builder = builder_for(expansion, target);

    if (!builder.annotation)
        return;
    expansion->place = target;
    if (!builder.written) {
        const uint32_t class = expansion_declare(expansion, NODE_TYPE, builder.name, MODIFIER_PUBLIC | MODIFIER_STATIC);
        expansion_copy_generics(expansion, builder.generic);
        if (builder.is_inheritable)
            add_inheritance(expansion);
        add_builder_members(expansion, &builder);
        expansion_close(expansion, class);
    }
    const Name result = builder.is_inheritable ? add_final_builder(expansion, &builder) : builder.name;
    add_entry(
        expansion, &builder,
        lombok_name_setting(expansion, builder.annotation, "builderMethodName", expansion_name(expansion, "builder")),
        result, MODIFIER_STATIC);
    if (lombok_flag_setting(expansion, builder.annotation, "toBuilder", false))
        add_entry(expansion, &builder, expansion_name(expansion, "toBuilder"), result, 0);
}

void lombok_add_builders(Expansion *expansion)
{
    add_builder(expansion, expansion->class);
    FOR_CHILDREN (member, expansion->class)
        if (member->kind == NODE_METHOD)
            add_builder(expansion, member);
}

static void complete_for(Expansion *expansion, const Node *target, const Node *nested)
{
    const Builder builder = builder_for(expansion, target);

    if (builder.written == nested)
        add_builder_members(expansion, &builder);
}

void lombok_complete_builder(Expansion *expansion, const Node *nested)
{
    complete_for(expansion, expansion->class, nested);
    FOR_CHILDREN (member, expansion->class)
        if (member->kind == NODE_METHOD)
            complete_for(expansion, member, nested);
}
