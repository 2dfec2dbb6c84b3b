#include "graph/languages/kotlin_java/compiled_members.h"

#include "graph/declarations.h"
#include "graph/languages/java/class_files.h"
#include "graph/languages/kotlin/symbols.h"
#include "graph/languages/kotlin_java/bridge.h"
#include "graph/naming.h"

#define CONSTANT_ACCESS (ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_FINAL)

static bool is_in_companion(const Symbol *member)
{
    return member->owner && symbol_is_companion(member->owner);
}

static bool bears(const CompiledMembers *out, const Symbol *member, const char *annotation)
{
    return symbol_has_own_annotations(member) && node_attribute(member->node, names_of(out->names, annotation));
}

/* `@JvmStatic` makes an object's method static, and repeats a companion's in the class around it. */
static void add_method(CompiledMembers *out, const Symbol *member, CompiledMember method)
{
    const bool is_static = symbol_has_own_annotations(member) && jvm_is_marked_static(member);

    if (is_static && is_in_companion(member))
        VECTOR_PUSH(&out->list, method);
    method.access |= is_static ? ACCESS_STATIC : 0;
    method.is_in_outer_class = is_static && is_in_companion(member);
    VECTOR_PUSH(&out->list, method);
}

/* An override that does not say who may see it is as visible as its base. */
static bool is_internal(const Symbol *member)
{
    const bool inherits = symbol_has(member, MODIFIER_OVERRIDE) && symbol_has_own_annotations(member) &&
                          !(node_modifiers(member->node) & MODIFIER_PUBLIC);
    const TypeSlice ancestors = inherits ? symbol_ancestors(member->owner) : (TypeSlice){0};

    FOR_EACH (ancestor, &ancestors)
        FOR_MEMBERS_NAMED (base, (*ancestor)->symbol, member->name)
            if (symbol_has(base, MODIFIER_INTERNAL) && base->parameter_count == member->parameter_count)
                return true;
    return symbol_has(member, MODIFIER_INTERNAL);
}

/* An internal member's name ends with that of its module. Only the build knows it, so kotlinc's default stands in. */
static const char *method_name(const CompiledMembers *out, const Symbol *member, Name target, Name usual)
{
    const Name given = symbol_has_own_annotations(member) ? jvm_given_name(member->node, target, NO_NAME) : NO_NAME;
    const bool is_mangled = !given && member->owner && is_internal(member) && member->form != METHOD_FORM_CONSTRUCTOR &&
                            !bears(out, member, "PublishedApi");

    return arena_format(out->arena, "%s%s", names_text(out->names, given ? given : usual), is_mangled ? "$main" : "");
}

/* Functions */

/* The list less one entry. `from_end` is 1 for the last. */
static const char *without_parameter(Arena *arena, const char *parameters, uint32_t from_end)
{
    const char *start = parameters + strlen(parameters);

    while (from_end-- > 0 && start > parameters)
        for (start--; start > parameters && start[-1] != ',';)
            start--;
    return arena_format(arena, "%.*s%s", (int)(start - parameters), parameters, start + strcspn(start, ",") + 1);
}

/* Each leaves out one more of the parameters that have defaults, from the last on. */
static void add_overloads(CompiledMembers *out, const Symbol *function, CompiledMember overload)
{
    uint32_t from_end = symbol_has(function, MODIFIER_ASYNC) ? 2 : 1;

    for (uint32_t i = function->parameter_count; i-- > 0;) {
        if (function->parameters[i].flags & PARAMETER_DEFAULT) {
            overload.parameters = without_parameter(out->arena, overload.parameters, from_end);
            add_method(out, function, overload);
        } else {
            from_end++;
        }
    }
}

static void compile_function(CompiledMembers *out, const Symbol *function, CompiledMember method)
{
    method.name = method_name(out, function, NO_NAME, function->name);
    method.access |= bears(out, function, "Synchronized") ? ACCESS_SYNCHRONIZED : 0;
    if (symbol_has(function, MODIFIER_ASYNC)) {
        method.type = "java.lang.Object";
        method.parameters = arena_format(out->arena, "%skotlin.coroutines.Continuation,", method.parameters);
    } else if (strcmp(method.type, "kotlin.Unit") == 0 && !type_is_nullable(function->type)) {
        method.type = "void";
    }
    add_method(out, function, method);
    if (bears(out, function, "JvmOverloads")) {
        add_overloads(out, function, method);
    } else if (!(method.access & ACCESS_PRIVATE) && jvm_has_plain_overload(function)) {
        method.parameters = "";
        add_method(out, function, method);
    }
}

/* Properties */

static const Node *accessor_of(const Symbol *property, Name keyword)
{
    FOR_CHILDREN (child, property->node)
        if (child->kind == NODE_ACCESSOR && child->name == keyword)
            return child;
    return NULL;
}

static bool has_private_setter(const Symbol *property)
{
    FOR_CHILDREN (child, property->node)
        if (child->kind == NODE_KEYWORD && child->name == WORD_set)
            return true;
    return false;
}

/* One whose accessors use `field` must have a value, so the value tells. */
static bool has_field(const Symbol *property)
{
    if (property->node->kind != NODE_VARIABLE || symbol_has(property, MODIFIER_ABSTRACT))
        return false;
    return property->kind == SYMBOL_FIELD || node_expression_child(property->node);
}

static void add_field(CompiledMembers *out, const Symbol *property, CompiledMember field)
{
    const bool is_delegated = property->node->flags & VARIABLE_DELEGATED;
    const bool is_static = !property->owner || kotlin_is_object(property->owner);

    field.access = jvm_is_exposed_field(property) ? field.access & ACCESS_VISIBILITY : ACCESS_PRIVATE;
    field.access |= (is_static ? ACCESS_STATIC : 0) |
                    (is_delegated || !kotlin_has_keyword(property, WORD_var) ? ACCESS_FINAL : 0) |
                    (bears(out, property, "Volatile") ? ACCESS_VOLATILE : 0) |
                    (bears(out, property, "Transient") ? ACCESS_TRANSIENT : 0);
    field.parameters = NULL;
    field.part = WORD_field;
    field.is_in_outer_class = is_in_companion(property);
    if (is_delegated) { /* it holds the delegate, whose type the graph does not keep */
        field.name = arena_format(out->arena, "%s$delegate", field.name);
        field.type = "java.lang.Object";
        field.is_generated = true;
    }
    VECTOR_PUSH(&out->list, field);
}

/* Code within the class uses the field of a private property directly, unless there is more to do. */
static void add_accessor(CompiledMembers *out, const Symbol *property, CompiledMember accessor, Name usual)
{
    const Node *written = accessor_of(property, accessor.part);
    const uint32_t own_access = written ? node_modifiers(written) : 0;
    const bool has_code = (written && node_child(written, NODE_BLOCK)) || property->node->flags & VARIABLE_DELEGATED;

    if (own_access & (MODIFIER_PRIVATE | MODIFIER_PROTECTED))
        accessor.access = (accessor.access & ~ACCESS_VISIBILITY) |
                          (own_access & MODIFIER_PRIVATE ? ACCESS_PRIVATE : ACCESS_PROTECTED);
    if (accessor.part == WORD_set && has_private_setter(property))
        accessor.access = (accessor.access & ~ACCESS_VISIBILITY) | ACCESS_PRIVATE;
    accessor.name = method_name(out, property, accessor.part, usual);
    if (has_code || !(accessor.access & ACCESS_PRIVATE))
        add_method(out, property, accessor);
}

static void add_accessors(CompiledMembers *out, const Symbol *property, CompiledMember getter)
{
    const AccessorNames usual = jvm_name_accessors(out->names, property->name);
    const bool is_open = symbol_has(property, MODIFIER_ABSTRACT | MODIFIER_OVERRIDE) ||
                         kotlin_has_keyword(property, WORD_open) ||
                         (property->owner && symbol_is_interface(property->owner));

    getter.access = (getter.access & ~ACCESS_FINAL) | (is_open ? 0 : ACCESS_FINAL);
    getter.part = WORD_get;
    add_accessor(out, property, getter, usual.getter);
    if (!kotlin_has_keyword(property, WORD_var))
        return;
    CompiledMember setter = getter;
    setter.parameters = arena_format(out->arena, "%s%s,", getter.parameters, getter.type);
    setter.type = "void";
    setter.part = WORD_set;
    add_accessor(out, property, setter, usual.setter);
}

/* The getter comes first, since it is what an override shares with its base. */
static void compile_property(CompiledMembers *out, const Symbol *property, CompiledMember plain)
{
    plain.parameters = plain.parameters ? plain.parameters : "";
    if (property->owner && property->owner->form == TYPE_FORM_ANNOTATION) {
        plain.access = ACCESS_PUBLIC | ACCESS_ABSTRACT;
        VECTOR_PUSH(&out->list, plain);
        return;
    }
    if (!jvm_is_plain_field(property))
        add_accessors(out, property, plain);
    if (has_field(property))
        add_field(out, property, plain);
}

/* What only helps the graph, or becomes a synthetic method. */
static bool leaves_no_member(const Symbol *member)
{
    return kotlin_is_implied_getter(member) || kotlin_has_keyword(member, WORD_expect) ||
           (member->scope && !member->scope->details) ||
           (symbol_is_method(member, METHOD_FORM_INITIALIZER) && member->name != SIGN_STATIC_INITIALIZER) ||
           (symbol_is_method(member, METHOD_FORM_CONSTRUCTOR) && member->owner->form == TYPE_FORM_ANNOTATION);
}

void jvm_compile_member(CompiledMembers *out, const Symbol *member, CompiledMember plain)
{
    if (leaves_no_member(member))
        return;
    if (member->kind == SYMBOL_CASE)
        VECTOR_PUSH(&out->list, plain);
    else if (member->name == WORD_entries && symbol_has(member, MODIFIER_IMPLICIT))
        VECTOR_PUSH(&out->list, (CompiledMember){.access = ACCESS_PUBLIC | ACCESS_STATIC,
                                                 .type = "kotlin.enums.EnumEntries",
                                                 .name = "getEntries",
                                                 .parameters = ""});
    else if (kotlin_is_property(member))
        compile_property(out, member, plain);
    else
        compile_function(out, member, plain);
}

/* Members without symbols */

static void add_instance(CompiledMembers *out, const Symbol *object, Name name)
{
    g_autoptr(GString) type = g_string_new(NULL);

    naming_binary(type, out->names, object);
    VECTOR_PUSH(&out->list, (CompiledMember){.access = CONSTANT_ACCESS,
                                             .type = arena_text(out->arena, type->str, type->len),
                                             .name = names_text(out->names, name)});
}

void jvm_imply_members(CompiledMembers *out, const Symbol *type)
{
    const CompiledMember constructor = {
        .access = ACCESS_PRIVATE | ACCESS_CONSTRUCTOR, .type = "void", .name = "<init>", .parameters = ""};

    if (kotlin_is_object(type))
        VECTOR_PUSH(&out->list, constructor);
    if (kotlin_is_object(type) && !symbol_is_companion(type))
        add_instance(out, type, WORD_INSTANCE);
    if (kotlin_has_keyword(type, WORD_data) || kotlin_has_keyword(type, WORD_value))
        java_imply_value_methods(out, ACCESS_PUBLIC);
    FOR_EACH (member, &type->details->members)
        if (symbol_is_companion(*member))
            add_instance(out, *member, (*member)->name);
}
