#include "services/library/record.h"

#include "services/files.h"
#include "services/library/names.h"

#include <stdalign.h>
#include <string.h>

G_STATIC_ASSERT(FIELD_COUNT < 32);

uint64_t record_hash(const void *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        if (size - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, size - at);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
        hash ^= hash >> 32;
    }
    return hash;
}

uint64_t record_id(const char *path, size_t length) {
    return record_hash(path, length) | UINT64_C(1) << 62;
}

static uint64_t checksum_of(const record *self) {
    return record_hash(&self->facts, self->size - offsetof(record, facts));
}

/* Names lie at the next multiple of their alignment after the text. */
static size_t names_offset(size_t text_end) {
    return (text_end + alignof(record_name) - 1) / alignof(record_name) * alignof(record_name);
}

record *record_new(const record_draft *draft) {
    record head = {.size = sizeof head, .facts = draft->facts};
    for (record_field field = 0; field < FIELD_COUNT; field++) {
        const char *text = draft->fields[field];
        if (!text || !*text)
            continue;
        if (field && g_strcmp0(text, draft->fields[field - 1]) == 0) {
            head.repeated |= 1U << field;
        } else {
            head.stored |= 1U << field;
            head.size += strlen(text) + 1;
        }
    }
    const size_t names_at = names_offset(head.size);
    head.size = names_at + draft->name_count * sizeof(record_name);
    record *self = g_malloc0(head.size);
    *self = head;
    g_atomic_ref_count_init(&self->references);
    char *end = self->text;
    for (record_field field = 0; field < FIELD_COUNT; field++)
        if (self->stored >> field & 1)
            end = stpcpy(end, draft->fields[field]) + 1;
    if (draft->names)
        memcpy((char *)self + names_at, draft->names, head.size - names_at);
    self->facts.id = record_id(self->text, strlen(self->text));
    self->checksum = checksum_of(self);
    return self;
}

record_draft record_redraft(const record *original) {
    record_draft draft = {.facts = original->facts};
    const char *next = original->text;
    for (record_field field = 0; field < FIELD_COUNT; field++) {
        if (original->stored >> field & 1) {
            draft.fields[field] = next;
            next += strlen(next) + 1;
        } else {
            draft.fields[field] =
                field && original->repeated >> field & 1 ? draft.fields[field - 1] : "";
        }
    }
    draft.names = record_names(original, &draft.name_count);
    return draft;
}

record *record_restore(const void *bytes, size_t size) {
    const size_t whole_size = offsetof(record, checksum) + size;
    if (whole_size < sizeof(record))
        return NULL;
    record *self = g_malloc(whole_size);
    g_atomic_ref_count_init(&self->references);
    self->size = whole_size;
    memcpy((char *)self + offsetof(record, checksum), bytes, size);
    if (self->checksum != checksum_of(self))
        g_clear_pointer(&self, g_free);
    return self;
}

record *record_ref(record *self) {
    g_atomic_ref_count_inc(&self->references);
    return self;
}

void record_unref(void *self) {
    if (g_atomic_ref_count_dec(&((record *)self)->references))
        g_free(self);
}

static const char *text_after_those_before(const record *self, record_field field) {
    const char *text = self->text;
    for (uint32_t before = self->stored & ((1U << field) - 1); before; before &= before - 1)
        text += strlen(text) + 1;
    return text;
}

const char *record_text(const record *self, record_field field) {
    while (self->repeated >> field & 1)
        field--;
    return self->stored >> field & 1 ? text_after_those_before(self, field) : "";
}

int record_compare_paths(const void *first, const void *second) {
    return names_compare_paths((*(record *const *)first)->text, (*(record *const *)second)->text);
}

record_name record_name_of(const char *title, const char *subtitle) {
    const uint64_t parts[] = {record_hash(title, strlen(title)),
                              subtitle ? record_hash(subtitle, strlen(subtitle)) : 0};
    return (record_name){parts[0], subtitle ? record_hash(parts, sizeof parts) : 0};
}

const record_name *record_names(const record *self, size_t *count) {
    const size_t at = names_offset(text_after_those_before(self, FIELD_COUNT) - (const char *)self);
    *count = (self->size - at) / sizeof(record_name);
    return (const record_name *)((const char *)self + at);
}

bool record_is_chart(const record *self) {
    return self->facts.kind == RECORD_SONG ||
           (self->facts.kind == RECORD_DAN && !*record_text(self, FIELD_REASON) &&
            files_has_extension(record_text(self, FIELD_PATH), ".tja"));
}
