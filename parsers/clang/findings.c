/* Both ends are the same program, so structs pass as they are. Only names need spelling out. */
#include "parsers/clang/findings.h"

typedef struct {
    const char *at, *end;
    Names *names;
    bool is_short;
} Source;

static bool has_text(const Node *node)
{
    return node->name >= FIXED_NAME_COUNT && node->kind != NODE_MODIFIERS;
}

static void write_name(FILE *out, const Names *names, Name name)
{
    (void)fwrite(names_text(names, name), 1, names_length(names, name) + 1, out);
}

void finding_write(FILE *out, const Names *names, const Finding *finding)
{
    (void)fwrite(finding, sizeof *finding, 1, out);
    write_name(out, names, finding->name);
    write_name(out, names, finding->key);
    for (const Node *node = finding->nodes; node != finding->nodes + finding->node_count; node++) {
        (void)fwrite(node, sizeof *node, 1, out);
        if (has_text(node))
            write_name(out, names, node->name);
    }
}

static bool read_bytes(Source *source, void *bytes, size_t size)
{
    source->is_short |= (size_t)(source->end - source->at) < size;
    if (!source->is_short) {
        memcpy(bytes, source->at, size);
        source->at += size;
    }
    return !source->is_short;
}

static Name read_name(Source *source)
{
    const char *text = source->at;
    const char *end = memchr(text, '\0', (size_t)(source->end - text));

    source->is_short |= !end;
    if (!end)
        return NO_NAME;
    source->at = end + 1;
    return names_intern(source->names, text, (size_t)(end - text));
}

bool findings_read(Findings *findings, Arena *arena, Names *names, const char *bytes, size_t length)
{
    Source source = {bytes, length ? bytes + length : bytes, names, false};

    for (Finding finding; source.at != source.end && read_bytes(&source, &finding, sizeof finding);) {
        Node *nodes = ARENA_ARRAY(arena, Node, finding.node_count);
        finding.name = read_name(&source);
        finding.key = read_name(&source);
        finding.nodes = nodes;
        for (Node *node = nodes; node < nodes + finding.node_count && read_bytes(&source, node, sizeof *node); node++)
            if (has_text(node))
                node->name = read_name(&source);
        VECTOR_PUSH(findings, finding);
    }
    return !source.is_short;
}
