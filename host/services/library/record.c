#include "services/library/record.h"

#include "services/files.h"
#include "services/library/names.h"

#include <string.h>

enum { DETAIL_WORDS = sizeof(record_details) / sizeof(uint64_t) };
G_STATIC_ASSERT(FIELD_COUNT <= 32 && DETAIL_WORDS <= 32);

typedef union packing {
    record_details details;
    uint64_t words[DETAIL_WORDS];
} packing;
G_STATIC_ASSERT(sizeof(packing) == DETAIL_WORDS * sizeof(uint64_t));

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

const record_name *record_names(const record *self) {
    return (const record_name *)(self->tail + __builtin_popcount(self->details));
}

/* The stored fields follow it. */
static const char *path_of(const record *self) {
    return (const char *)(record_names(self) + self->name_count);
}

record *record_new(const record_draft *draft) {
    const size_t names_size = draft->name_count * sizeof(record_name);
    record head = {
        .size = sizeof head + names_size, .facts = draft->facts, .name_count = draft->name_count};
    packing packed = {draft->details};
    size_t words = 0;
    for (int word = 0; word < DETAIL_WORDS; word++) {
        if (packed.words[word]) {
            head.details |= 1U << word;
            packed.words[words++] = packed.words[word];
        }
    }
    head.size += words * sizeof(uint64_t);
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
    record *self = g_malloc0(head.size);
    *self = head;
    g_atomic_ref_count_init(&self->references);
    char *end = mempcpy(self->tail, packed.words, words * sizeof(uint64_t));
    if (names_size)
        end = mempcpy(end, draft->names, names_size);
    for (record_field field = 0; field < FIELD_COUNT; field++)
        if (self->stored >> field & 1)
            end = stpcpy(end, draft->fields[field]) + 1;
    self->facts.id = record_id(path_of(self), strlen(path_of(self)));
    self->checksum = checksum_of(self);
    return self;
}

record_draft record_redraft(const record *original) {
    record_draft draft = {.facts = original->facts,
                          .details = record_details_of(original),
                          .names = record_names(original),
                          .name_count = original->name_count};
    const char *next = path_of(original);
    for (record_field field = 0; field < FIELD_COUNT; field++) {
        if (original->stored >> field & 1) {
            draft.fields[field] = next;
            next += strlen(next) + 1;
        } else {
            draft.fields[field] =
                field && original->repeated >> field & 1 ? draft.fields[field - 1] : "";
        }
    }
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

record_details record_details_of(const record *self) {
    packing unpacked = {0};
    const uint64_t *word = self->tail;
    for (uint32_t left = self->details; left; left &= left - 1)
        unpacked.words[__builtin_ctz(left)] = *word++;
    return unpacked.details;
}

const char *record_text(const record *self, record_field field) {
    while (field && self->repeated >> field & 1)
        field--;
    if (!(self->stored >> field & 1))
        return "";
    const char *text = path_of(self);
    for (uint32_t before = self->stored & ((1U << field) - 1); before; before &= before - 1)
        text += strlen(text) + 1;
    return text;
}

int record_compare_paths(const void *first, const void *second) {
    return names_compare_paths(path_of(*(record *const *)first), path_of(*(record *const *)second));
}

record_name record_name_of(const char *title, const char *subtitle) {
    const uint64_t parts[] = {record_hash(title, strlen(title)),
                              subtitle ? record_hash(subtitle, strlen(subtitle)) : 0};
    return (record_name){parts[0], subtitle ? record_hash(parts, sizeof parts) : 0};
}

bool record_is_chart(const record *self) {
    return self->facts.kind == RECORD_SONG ||
           (self->facts.kind == RECORD_DAN && !*record_text(self, FIELD_REASON) &&
            files_has_extension(record_text(self, FIELD_PATH), ".tja"));
}
