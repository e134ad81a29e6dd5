// What every file of generated C begins with. Most of it is the usual case of a few small functions
// that hot loops call, where the C compiler can see it. Every other case, errors included, goes on
// to the real function in mypyc or Python.
#include <Python.h>
#include <structmember.h>
#include <CPy.h>

// Most of the generated code reports errors. Marked so, it moves out of the way of the rest, and
// far more of a tick fits in the processor's caches.
#ifdef __GNUC__
#define GANKAI_RARE(function) extern __typeof__(function) function __attribute__((cold))
GANKAI_RARE(CPy_AddTraceback);
GANKAI_RARE(CPy_AttributeError);
GANKAI_RARE(CPy_TypeError);
GANKAI_RARE(CPy_TypeErrorTraceback);
GANKAI_RARE(CPyError_OutOfMemory);
GANKAI_RARE(PyErr_Occurred);
GANKAI_RARE(PyErr_SetString);
// These are reached only with integers of more than 62 bits.
GANKAI_RARE(CPyTagged_IncRef);
GANKAI_RARE(CPyTagged_DecRef);
GANKAI_RARE(CPyTagged_IsEq_);
GANKAI_RARE(CPyTagged_IsLt_);
GANKAI_RARE(CPyTagged_Add_);
GANKAI_RARE(CPyTagged_Subtract_);
// The way in from uncompiled code, and a module's start-up.
#define GANKAI_SELDOM __attribute__((cold))
// A constructor, with its allocation and `__init__` inlined so that each field is written once.
#define GANKAI_WHOLE __attribute__((flatten))
#else
#define GANKAI_SELDOM
#define GANKAI_WHOLE
#endif

#if defined(Py_GIL_DISABLED) || defined(Py_DEBUG)

#define gankai_allocate(type, size) (type)->tp_alloc(type, 0)
#define gankai_release(object, size) Py_TYPE(object)->tp_free(object)

#else

// The memory of small records that the collector does not track is kept for the next of that size.
#define GANKAI_SIZES 64
#define GANKAI_SPARES 1024
static struct {
    void *first;
    int count;
} gankai_spares[GANKAI_SIZES];

static inline bool gankai_is_plain(PyTypeObject *type, size_t size) {
    return size / 8 < GANKAI_SIZES && size % 8 == 0 && (size_t)type->tp_basicsize == size
           && type->tp_free == PyObject_Free;
}

static inline PyObject *gankai_allocate(PyTypeObject *type, size_t size) {
    if (!gankai_is_plain(type, size) || gankai_spares[size / 8].first == NULL) {
        return type->tp_alloc(type, 0);
    }
    PyObject *object = gankai_spares[size / 8].first;
    memcpy(&gankai_spares[size / 8].first, object, sizeof(void *));
    gankai_spares[size / 8].count--;
    memset(object, 0, size);
    Py_SET_TYPE(object, (PyTypeObject *)Py_NewRef(type));
    Py_SET_REFCNT(object, 1);
    return object;
}

static inline void gankai_release(PyObject *object, size_t size) {
    if (!gankai_is_plain(Py_TYPE(object), size) || gankai_spares[size / 8].count == GANKAI_SPARES) {
        Py_TYPE(object)->tp_free(object);
        return;
    }
    memcpy(object, &gankai_spares[size / 8].first, sizeof(void *));
    gankai_spares[size / 8].first = object;
    gankai_spares[size / 8].count++;
}

static inline PyObject *gankai_item_at(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) {
        return Py_NewRef(PyList_GET_ITEM(list, index));
    }
    return CPyList_GetItemInt64(list, index);
}
#define CPyList_GetItemInt64 gankai_item_at

static inline PyObject *gankai_item(PyObject *list, CPyTagged index) {
    if (likely(CPyTagged_CheckShort(index) && index >> 1 < (size_t)PyList_GET_SIZE(list))) {
        return Py_NewRef(PyList_GET_ITEM(list, index >> 1));
    }
    return CPyList_GetItem(list, index);
}
#define CPyList_GetItem gankai_item
#define CPyList_GetItemShort gankai_item

static inline PyObject *gankai_borrow_at(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) {
        return PyList_GET_ITEM(list, index);
    }
    return CPyList_GetItemInt64Borrow(list, index);
}
#define CPyList_GetItemInt64Borrow gankai_borrow_at

static inline PyObject *gankai_borrow(PyObject *list, CPyTagged index) {
    if (likely(CPyTagged_CheckShort(index) && index >> 1 < (size_t)PyList_GET_SIZE(list))) {
        return PyList_GET_ITEM(list, index >> 1);
    }
    return CPyList_GetItemBorrow(list, index);
}
#define CPyList_GetItemBorrow gankai_borrow
#define CPyList_GetItemShortBorrow gankai_borrow

static inline bool gankai_set_at(PyObject *list, int64_t index, PyObject *item) {
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) {
        PyObject *old = PyList_GET_ITEM(list, index);
        PyList_SET_ITEM(list, index, item);
        Py_DECREF(old);
        return true;
    }
    return CPyList_SetItemInt64(list, index, item);
}
#define CPyList_SetItemInt64 gankai_set_at

#ifdef MYPYC_BYTEARRAY_EXTRA_OPS_H
static inline CPyTagged gankai_byte(PyObject *bytes, CPyTagged index) {
    if (likely(PyByteArray_CheckExact(bytes) && CPyTagged_CheckShort(index)
               && index >> 1 < (size_t)PyByteArray_GET_SIZE(bytes))) {
        return (CPyTagged)(unsigned char)PyByteArray_AS_STRING(bytes)[index >> 1] << 1;
    }
    return CPyByteArray_GetItem(bytes, index);
}
#define CPyByteArray_GetItem gankai_byte
#endif

// Python would get to a hundred items in eleven steps. This takes three.
static Py_NO_INLINE int gankai_grow_and_append(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    Py_ssize_t size = Py_SIZE(list);
    if (size <= 32 && size == list->allocated) {
        Py_ssize_t room = size < 8 ? 8 : 4 * size;
        size_t bytes = room * sizeof(PyObject *);
        PyObject **items = list->ob_item ? PyMem_Realloc(list->ob_item, bytes) : PyMem_Malloc(bytes);
        if (items != NULL) {
            items[size] = Py_NewRef(item);
            list->ob_item = items;
            list->allocated = room;
            Py_SET_SIZE(list, size + 1);
            return 0;
        }
    }
    return PyList_Append(object, item);
}

static inline int gankai_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (likely(size < ((PyListObject *)list)->allocated)) {
        Py_SET_SIZE(list, size + 1);
        PyList_SET_ITEM(list, size, Py_NewRef(item));
        return 0;
    }
    return gankai_grow_and_append(list, item);
}
#define PyList_Append gankai_append

static inline double gankai_as_double(PyObject *number) {
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}
#define PyFloat_AsDouble gankai_as_double

static inline double gankai_sqrt(double x) {
    return likely(x >= 0) ? sqrt(x) : CPyFloat_Sqrt(x);
}
#define CPyFloat_Sqrt gankai_sqrt

static inline CPyTagged gankai_truncate(double x) {
    return likely(x > -1e9 && x < 1e9) ? (CPyTagged)(Py_ssize_t)x << 1 : CPyTagged_FromFloat(x);
}
#define CPyTagged_FromFloat gankai_truncate

static inline double gankai_widen(CPyTagged x) {
    return likely(CPyTagged_CheckShort(x)) ? CPyTagged_ShortAsSsize_t(x) : CPyFloat_FromTagged(x);
}
#define CPyFloat_FromTagged gankai_widen

static inline int64_t gankai_divide(int64_t x, int64_t y) {
    return likely(x >= 0 && y > 0) ? x / y : CPyInt64_Divide(x, y);
}
#define CPyInt64_Divide gankai_divide

static inline int64_t gankai_remainder(int64_t x, int64_t y) {
    return likely(x >= 0 && y > 0) ? x % y : CPyInt64_Remainder(x, y);
}
#define CPyInt64_Remainder gankai_remainder

// Reading a slot of an uncompiled class, such as a field of a msgspec Struct. Its offset is
// remembered under the class's version, which Python changes whenever the class or a base does.
typedef struct {
    PyObject *name;
    unsigned int version;
    int offset;  // 0 if the attribute is not a slot
} gankai_slot;

static Py_NO_INLINE int gankai_slot_offset(PyTypeObject *type, PyObject *name) {
    if (type->tp_getattro != PyObject_GenericGetAttr || !PyUnicode_CheckExact(name)) return 0;
    PyObject *found = _PyType_Lookup(type, name);
    if (found == NULL || !Py_IS_TYPE(found, &PyMemberDescr_Type)) return 0;
    // The descriptor keeps this very name alive, so no other string can take its address.
    if (PyDescr_NAME(found) != name || !PyType_IsSubtype(type, PyDescr_TYPE(found))) return 0;
    PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
    return member->type == T_OBJECT_EX && !(member->flags & ~READONLY) ? (int)member->offset : 0;
}

static Py_NO_INLINE PyObject *gankai_look_up(PyObject *object, PyObject *name, gankai_slot *slot) {
    PyTypeObject *type = Py_TYPE(object);
    unsigned int version = type->tp_version_tag;
    if (version != 0 && (slot->name != name || slot->version != version)) {
        *slot = (gankai_slot){name, version, gankai_slot_offset(type, name)};
    }
    return CPyObject_GetAttr(object, name);
}

static inline PyObject *gankai_attribute(PyObject *object, PyObject *name, gankai_slot *slot) {
    bool same = slot->version == Py_TYPE(object)->tp_version_tag && slot->name == name;
    if (likely(same && slot->offset)) {
        PyObject *value = *(PyObject **)((char *)object + slot->offset);
        if (likely(value != NULL)) return Py_NewRef(value);
    }
    return gankai_look_up(object, name, slot);
}

// Each place in the code remembers its own.
#undef CPyObject_GetAttr
#ifdef __GNUC__
#define CPyObject_GetAttr(object, name) \
    ({ static gankai_slot slot; gankai_attribute(object, name, &slot); })
#else
static gankai_slot gankai_slots[256];
#define CPyObject_GetAttr(object, name) \
    gankai_attribute(object, name, &gankai_slots[((uintptr_t)(name) >> 4) & 255])
#endif

#endif
