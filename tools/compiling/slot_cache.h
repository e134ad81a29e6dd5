// What every file of generated C begins with: an inline cache for reading a slot of an uncompiled
// class, such as a field of a msgspec Struct. The slot's offset is remembered under the class's
// version, which Python changes whenever the class or a base does.
#include <Python.h>
#include <structmember.h>
#include <CPy.h>

#if !defined(Py_GIL_DISABLED) && !defined(GANKAI_NO_SLOT_CACHE)

typedef struct {
    PyObject *name;
    unsigned int version;
    int offset;  // 0 if the attribute is not a slot
} gankai_slot;

static Py_NO_INLINE int gankai_slot_offset(PyTypeObject *type, PyObject *name) {
    if (type->tp_getattro != PyObject_GenericGetAttr || !PyUnicode_CheckExact(name)) return 0;
    PyObject *found = NULL;
    for (Py_ssize_t at = 0; found == NULL && at < PyTuple_GET_SIZE(type->tp_mro); at++) {
        PyObject *members = ((PyTypeObject *)PyTuple_GET_ITEM(type->tp_mro, at))->tp_dict;
        if (members == NULL) return 0;  // A built-in class, from Python 3.12 on.
        found = PyDict_GetItem(members, name);
    }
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
    return PyObject_GetAttr(object, name);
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
