/* Annotations and their values (JVMS 4.7.16 to 4.7.19), whether or not they are visible at run time. */
#include "base/limits.h"
#include "parsers/classfile/emitter.h"

static bool emit_value(Emitter *emitter, const ClassFile *class, Bytes *bytes);

static bool emit_described_type(Emitter *emitter, const ClassFile *class, Bytes *bytes)
{
    const char *descriptor = class_text(class, bytes_u2(bytes));
    return emit_signature_type(emitter, &descriptor);
}

/* `T.class`, or an enum's `T.NAME` */
static bool emit_member_of_type(Emitter *emitter, const ClassFile *class, Bytes *bytes, bool is_named)
{
    const uint32_t start = emitter_mark(emitter);

    if (!emit_described_type(emitter, class, bytes))
        return false;
    emit_node(emitter, start, NODE_TYPE_VALUE, 0, NO_NAME);
    const Name name = is_named ? emitter_name(emitter, class_text(class, bytes_u2(bytes))) : WORD_class;
    emit_node(emitter, start, NODE_MEMBER, 0, name);
    return true;
}

static Name last_word(const Emitter *emitter, Name binary_name)
{
    const char *word = names_text(emitter->reader->options->names, binary_name);

    for (const char *at = word; *at; at++) {
        if ((*at == '.' || *at == '$') && at[1])
            word = at + 1;
    }
    return emitter_name(emitter, word);
}

/* annotation = type count { name value } */
static bool emit_annotation(Emitter *emitter, const ClassFile *class, Bytes *bytes, NodeKind kind)
{
    const uint32_t start = emitter_mark(emitter);

    if (!emit_described_type(emitter, class, bytes))
        return false;
    const Name name = last_word(emitter, VECTOR_LAST(&emitter->reader->nodes).name);
    for (uint32_t count = bytes_u2(bytes); count > 0; count--) {
        const uint32_t element = emitter_mark(emitter);
        const Name label = emitter_name(emitter, class_text(class, bytes_u2(bytes)));
        if (!emit_value(emitter, class, bytes))
            return false;
        emit_node(emitter, element, NODE_LABELED, 0, label);
    }
    emit_node(emitter, start, kind, 0, kind == NODE_ATTRIBUTE ? name : NO_NAME);
    return !bytes->is_overrun;
}

/* array = count { value } */
static bool emit_array(Emitter *emitter, const ClassFile *class, Bytes *bytes)
{
    const uint32_t start = emitter_mark(emitter);

    for (uint32_t count = bytes_u2(bytes); count > 0; count--) {
        if (!emit_value(emitter, class, bytes))
            return false;
    }
    emit_node(emitter, start, NODE_ARRAY, 0, NO_NAME);
    return true;
}

static bool emit_tagged_value(Emitter *emitter, const ClassFile *class, Bytes *bytes)
{
    const uint8_t tag = bytes_u1(bytes);

    switch (tag) {
    case 'e':
    case 'c':
        return emit_member_of_type(emitter, class, bytes, tag == 'e');
    case '@':
        return emit_annotation(emitter, class, bytes, NODE_OPAQUE);
    case '[':
        return emit_array(emitter, class, bytes);
    default:
        bytes_u2(bytes);
        emit_leaf(emitter, NODE_LITERAL, tag == 's' ? LITERAL_STRING : LITERAL_INTEGER, NO_NAME);
        return !bytes->is_overrun;
    }
}

/* value = "e" type name | "c" type | "@" annotation | "[" array | tag constant */
static bool emit_value(Emitter *emitter, const ClassFile *class, Bytes *bytes)
{
    const bool is_sound = ++emitter->depth <= LIMIT_NESTING && emit_tagged_value(emitter, class, bytes);

    emitter->depth--;
    return is_sound;
}

/* annotations = count { annotation } */
static void emit_annotation_table(Emitter *emitter, const ClassFile *class, Bytes *table)
{
    for (uint32_t count = bytes_u2(table); count > 0; count--) {
        const uint32_t start = emitter_mark(emitter);
        if (!emit_annotation(emitter, class, table, NODE_ATTRIBUTE)) {
            emitter_rewind(emitter, start);
            emitter_note_damage(emitter, class);
            *table = (Bytes){0};
            return;
        }
    }
}

void emit_annotations(Emitter *emitter, const ClassFile *class, Bytes attributes)
{
    Bytes visible = class_attribute(class, attributes, "RuntimeVisibleAnnotations");
    Bytes invisible = class_attribute(class, attributes, "RuntimeInvisibleAnnotations");

    emit_annotation_table(emitter, class, &visible);
    emit_annotation_table(emitter, class, &invisible);
}

void emit_element_default(Emitter *emitter, const ClassFile *class, const ClassMember *method)
{
    const uint32_t start = emitter_mark(emitter);
    Bytes value = class_attribute(class, method->attributes, "AnnotationDefault");

    if (value.at && !emit_value(emitter, class, &value)) {
        emitter_rewind(emitter, start);
        emitter_note_damage(emitter, class);
    }
}

ParameterAnnotations parameter_annotations(const ClassFile *class, const ClassMember *method, uint32_t parameter_count)
{
    ParameterAnnotations annotations = {{
        class_attribute(class, method->attributes, "RuntimeVisibleParameterAnnotations"),
        class_attribute(class, method->attributes, "RuntimeInvisibleParameterAnnotations"),
    }};

    for (size_t i = 0; i < COUNT_OF(annotations.tables); i++) {
        if (bytes_u1(&annotations.tables[i]) != parameter_count)
            annotations.tables[i] = (Bytes){0};
    }
    return annotations;
}

void emit_parameter_annotations(Emitter *emitter, const ClassFile *class, ParameterAnnotations *annotations)
{
    for (size_t i = 0; i < COUNT_OF(annotations->tables); i++)
        emit_annotation_table(emitter, class, &annotations->tables[i]);
}
