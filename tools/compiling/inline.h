// The usual case of a few small functions that hot loops call, where the C compiler can see it.
// Every other case, errors included, goes on to the real function in mypyc or Python.
#include <Python.h>
#include <CPy.h>

#ifndef Py_GIL_DISABLED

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

static inline int gankai_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (likely(size < ((PyListObject *)list)->allocated)) {
        Py_SET_SIZE(list, size + 1);
        PyList_SET_ITEM(list, size, Py_NewRef(item));
        return 0;
    }
    return PyList_Append(list, item);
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

#endif
