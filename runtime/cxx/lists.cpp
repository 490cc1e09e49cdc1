// The links of std::list.
#include <list>

namespace std::__detail {

void _List_node_base::_M_hook(_List_node_base *next) noexcept {
  _M_next = next;
  _M_prev = next->_M_prev;
  _M_prev->_M_next = this;
  next->_M_prev = this;
}

void _List_node_base::_M_unhook() noexcept {
  _M_prev->_M_next = _M_next;
  _M_next->_M_prev = _M_prev;
}

void _List_node_base::_M_transfer(_List_node_base *first, _List_node_base *last) noexcept {
  if (this == last || first == last)
    return;
  _List_node_base *final = last->_M_prev;
  first->_M_prev->_M_next = last;
  last->_M_prev = first->_M_prev;
  first->_M_prev = _M_prev;
  _M_prev->_M_next = first;
  final->_M_next = this;
  _M_prev = final;
}

void _List_node_base::swap(_List_node_base &a, _List_node_base &b) noexcept {
  _List_node_base spare = {&spare, &spare};
  spare._M_transfer(a._M_next, &a);
  a._M_transfer(b._M_next, &b);
  b._M_transfer(spare._M_next, &spare);
}

void _List_node_base::_M_reverse() noexcept {
  _List_node_base *node = this;
  do {
    std::swap(node->_M_next, node->_M_prev);
    node = node->_M_prev;
  } while (node != this);
}

} // namespace std::__detail
