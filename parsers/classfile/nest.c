#include "parsers/classfile/nest.h"

#include "base/limits.h"
#include "parsers/classfile/bytecode.h"
#include "parsers/classfile/emitter.h"

static TypeForm form_of(const ClassFile *class)
{
    if (class->access & ACC_ANNOTATION)
        return TYPE_FORM_ANNOTATION;
    if (class->access & ACC_INTERFACE)
        return TYPE_FORM_INTERFACE;
    if (strcmp(class->superclass, "java/lang/Enum") == 0)
        return TYPE_FORM_ENUM;
    return strcmp(class->superclass, "java/lang/Record") == 0 ? TYPE_FORM_RECORD : TYPE_FORM_CLASS;
}

/* Makes the type since `start` a SUPERTYPE, unless the language implies it. */
static void end_supertype(Emitter *emitter, const ClassFile *class, uint32_t start, bool is_superclass)
{
    const bool extends = is_superclass || class->access & ACC_INTERFACE;

    if (is_superclass ? class_is_implied(class->superclass) : class->access & ACC_ANNOTATION)
        emitter_rewind(emitter, start);
    else
        emit_node(emitter, start, NODE_SUPERTYPE, extends ? SUPERTYPE_EXTENDS : SUPERTYPE_IMPLEMENTS, NO_NAME);
}

/* class_signature = generics type { type }                            JVMS 4.7.9.1 */
static bool emit_generic_supertypes(Emitter *emitter, const ClassFile *class)
{
    const char *text = class_signature(class, class->attributes);

    if (!*text || !emit_signature_generics(emitter, &text))
        return false;
    for (bool is_superclass = true; *text; is_superclass = false) {
        const uint32_t start = emitter_mark(emitter);
        if (!emit_signature_type(emitter, &text))
            return false;
        end_supertype(emitter, class, start, is_superclass);
    }
    return true;
}

static void emit_supertypes(Emitter *emitter, const ClassFile *class)
{
    uint32_t start = emitter_mark(emitter);

    if (emit_generic_supertypes(emitter, class))
        return;
    emitter_rewind(emitter, start);
    emit_class_type(emitter, class->superclass);
    end_supertype(emitter, class, start, true);
    for (Bytes interfaces = class->interfaces; interfaces.left > 0;) {
        start = emitter_mark(emitter);
        emit_class_type(emitter, class_name_at(class, bytes_u2(&interfaces)));
        end_supertype(emitter, class, start, false);
    }
}

/* A local class becomes a member of the class around it, so it declares again the type parameters of its method. */
static void emit_enclosing_generics(Emitter *emitter, const NestedClass *class)
{
    Bytes enclosing = class_attribute(class->file, class->file->attributes, "EnclosingMethod");
    const uint32_t start = emitter_mark(emitter);

    bytes_u2(&enclosing);
    const Constant named = class_constant(class->file, bytes_u2(&enclosing));
    const ClassFile *outer = class->outer->file;
    const ClassMember *method =
        class_find_method(outer, class_text(class->file, named.first), class_text(class->file, named.second));
    const char *signature = method ? class_signature(outer, method->attributes) : "";
    if (!emit_signature_generics(emitter, &signature))
        emitter_rewind(emitter, start);
}

/* A record's fields are its components, in order. */
static void emit_components(Emitter *emitter, const ClassFile *record)
{
    FOR_EACH (field, &record->fields) {
        if (!(field->access & ACC_STATIC))
            emit_leaf(emitter, NODE_PARAMETER, 0, emitter_name(emitter, field->name));
    }
}

static LineRange lines_of(const ClassFile *class)
{
    LineRange range = {0};

    FOR_EACH (method, &class->methods) {
        const LineRange lines = bytecode_lines(class, method);
        if (lines.first && (!range.first || lines.first < range.first))
            range.first = lines.first;
        range.last = MAX(range.last, lines.last);
    }
    return range;
}

/* javac makes classes that only hold a switch's table, or only mark a constructor as an accessor. */
static bool is_shown(const NestedClass *class)
{
    const ClassMembers *methods = &class->file->methods;

    return !(class->file->access & ACC_SYNTHETIC) || methods->count > 1 ||
           (methods->count == 1 && strcmp(methods->items[0].name, "<clinit>") != 0);
}

static void emit_type(Emitter *emitter, const NestedClass *class)
{
    const uint32_t start = emitter_mark(emitter);
    const ClassFile *file = class->file;
    const LineRange lines = lines_of(file);

    emitter->line = lines.first;
    emit_modifiers(emitter, file->access & ~(uint32_t)ACC_SYNCHRONIZED, 0); /* on a class that bit is ACC_SUPER */
    emit_annotations(emitter, file, file->attributes);
    emit_supertypes(emitter, file);
    if (class_is_local(class))
        emit_enclosing_generics(emitter, class);
    if (form_of(file) == TYPE_FORM_RECORD)
        emit_components(emitter, file);
    emit_members(emitter, class);
    for (const NestedClass *inner = class->first_inner; inner; inner = inner->next_sibling) {
        if (is_shown(inner))
            emit_type(emitter, inner);
    }
    emitter->line = lines.last;
    emit_leaf(emitter, NODE_END, 0, NO_NAME);
    emitter->line = lines.first;
    emit_node(emitter, start, NODE_TYPE, form_of(file), emitter_name(emitter, class->simple_name));
}

static void emit_package(Emitter *emitter, const char *class_name)
{
    const char *slash = strrchr(class_name, '/');
    g_autofree char *package = slash ? g_strndup(class_name, (size_t)(slash - class_name)) : NULL;

    if (package)
        emit_leaf(emitter, NODE_PACKAGE, 0, emitter_name(emitter, g_strdelimit(package, "/", '.')));
}

/* Names tell the nesting even where an obfuscator has removed the attributes that do. */
static NestedClass *find_outer(GHashTable *by_name, const char *name)
{
    g_autofree char *prefix = g_strdup(name);
    NestedClass *outer = NULL;

    prefix[strlen(prefix) - 1] = '\0'; /* a simple name is never empty */
    for (char *dollar; !outer && (dollar = strrchr(prefix, '$'));) {
        *dollar = '\0';
        outer = g_hash_table_lookup(by_name, prefix);
    }
    return outer;
}

static NestedClass *arrange_classes(const ClassFile *files, uint32_t count)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    NestedClass *classes = g_new0(NestedClass, count);
    const char *slash = strrchr(files[0].name, '/');

    for (uint32_t i = 0; i < count; i++) {
        classes[i].file = &files[i];
        g_hash_table_insert(by_name, (char *)files[i].name, &classes[i]);
    }
    classes[0].simple_name = slash ? slash + 1 : files[0].name;
    for (NestedClass *class = classes + count - 1; class > classes; class --) {
        class->outer = find_outer(by_name, class->file->name);
        class->simple_name = class->file->name + strlen(class->outer->file->name) + 1;
        class->next_sibling = class->outer->first_inner;
        class->outer->first_inner = class;
    }
    return classes;
}

void nest_read(Reader *reader, Unit *unit, const ClassFile *classes, uint32_t count)
{
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autofree NestedClass *nested = arrange_classes(classes, count);
    Emitter emitter = {reader, unit, folded, scratch, .instructions_left = LIMIT_NEST_INSTRUCTIONS};

    reader->nodes.count = 0;
    for (uint32_t i = 0; emitter_wants_code(&emitter) && i < count; i++)
        code_find_folded(&emitter, &nested[i]);
    emit_package(&emitter, classes[0].name);
    emit_type(&emitter, nested);
    emit_node(&emitter, 0, NODE_FILE, 0, NO_NAME);
    unit_plant_tree(unit, &reader->trees, &reader->nodes);
    if (emitter.damaged_class)
        diagnostics_add(&unit->diagnostics, 0, 0, 1, "parts of %s.class are damaged or too involved, and were skipped",
                        emitter.damaged_class->name);
}
