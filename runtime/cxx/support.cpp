// What libstdc++'s headers leave to its compiled library for containers, clocks and start-up.
#include <bits/stl_tree.h>
#include <chrono>
#include <ios>
#include <list>
#include <random>
#include <thread>
#include <unordered_map>

#include "new.cpp"

extern "C" long __lanewise_now();

template class std::allocator<char>;

namespace std {

// The standard streams have constructors of their own.
ios_base::Init::Init() {}
ios_base::Init::~Init() {}

chrono::system_clock::time_point chrono::system_clock::now() noexcept { return time_point(duration(__lanewise_now())); }
chrono::steady_clock::time_point chrono::steady_clock::now() noexcept { return time_point(duration(__lanewise_now())); }

void __detail::_List_node_base::_M_hook(_List_node_base *next) noexcept {
  _M_next = next;
  _M_prev = next->_M_prev;
  _M_prev->_M_next = next->_M_prev = this;
}

void __detail::_List_node_base::_M_unhook() noexcept {
  _M_prev->_M_next = _M_next;
  _M_next->_M_prev = _M_prev;
}

void __detail::_List_node_base::_M_transfer(_List_node_base *first, _List_node_base *last) noexcept {
  for (_List_node_base *next; this != last && first != last; first = next) {
    next = first->_M_next;
    first->_M_unhook();
    first->_M_hook(this);
  }
}

void __detail::_List_node_base::swap(_List_node_base &a, _List_node_base &b) noexcept {
  _List_node_base spare = {&spare, &spare};
  spare._M_transfer(a._M_next, &a);
  a._M_transfer(b._M_next, &b);
  b._M_transfer(spare._M_next, &spare);
}

void __detail::_List_node_base::_M_reverse() noexcept {
  _List_node_base *node = this;
  do std::swap(node->_M_next, node->_M_prev);
  while ((node = node->_M_prev) != this);
}

// A run must repeat, so the device gives the same numbers in each: the high half of a SplitMix64 sequence.
void random_device::_M_init(const string &) {}
void random_device::_M_fini() {}
double random_device::_M_getentropy() const noexcept { return 0; }

random_device::result_type random_device::_M_getval() {
  static size_t count;
  size_t mixed = ++count * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  return (mixed ^ mixed >> 27) * 0x94d049bb133111eb >> 32;
}

unsigned thread::hardware_concurrency() noexcept { return 1; }

/** FNV-1a. */
size_t _Hash_bytes(const void *data, size_t size, size_t hash) {
  for (size_t i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001b3;
  return hash;
}

size_t __detail::_Prime_rehash_policy::_M_next_bkt(size_t least) const { return least | 1; }

pair<bool, size_t> __detail::_Prime_rehash_policy::_M_need_rehash(size_t buckets, size_t size, size_t added) const {
  size_t needed = _M_bkt_for_elements(size + added);
  return {needed >= buckets, _M_next_bkt(2 * needed)};
}

// std::map and std::set as a treap, whose priorities are a hash of each node's address. The header's
// parent is the root, its children are the first and last nodes, and it alone is red.

using Node = _Rb_tree_node_base;
using Side = Node *Node::*;
constexpr Side LEFT = &Node::_M_left, RIGHT = &Node::_M_right;

static size_t priority(Node *node) {
  size_t mixed = ((size_t)node >> 32) * 0x9e3779b97f4a7c15;
  return (mixed ^ mixed >> 29) * 0x9e3779b97f4a7c15;
}

static Node *&link_to(Node *node) {
  Node *parent = node->_M_parent;
  return parent->_M_color == _S_red ? parent->_M_parent : parent->_M_left == node ? parent->_M_left : parent->_M_right;
}

static void rotate_up(Node *node) {
  Node *parent = node->_M_parent;
  Side side = parent->_M_left == node ? LEFT : RIGHT, other = side == LEFT ? RIGHT : LEFT;
  link_to(parent) = node;
  node->_M_parent = parent->_M_parent;
  if ((parent->*side = node->*other)) (parent->*side)->_M_parent = parent;
  node->*other = parent;
  parent->_M_parent = node;
}

static Node *neighbour(Node *node, Side ahead, Side behind) {
  if (node->_M_color == _S_red) return node->*behind;
  if (node->*ahead) {
    for (node = node->*ahead; node->*behind;) node = node->*behind;
    return node;
  }
  while (node->_M_parent->_M_color != _S_red && node->_M_parent->*ahead == node) node = node->_M_parent;
  return node->_M_parent;
}

Node *_Rb_tree_increment(Node *node) throw() { return neighbour(node, RIGHT, LEFT); }
Node *_Rb_tree_decrement(Node *node) throw() { return neighbour(node, LEFT, RIGHT); }
const Node *_Rb_tree_increment(const Node *node) throw() { return _Rb_tree_increment((Node *)node); }
const Node *_Rb_tree_decrement(const Node *node) throw() { return _Rb_tree_decrement((Node *)node); }

void _Rb_tree_insert_and_rebalance(bool is_left, Node *node, Node *parent, Node &header) throw() {
  *node = {_S_black, parent, nullptr, nullptr};
  Side side = is_left ? LEFT : RIGHT;
  if (parent == &header) header._M_parent = header._M_left = header._M_right = node;
  else parent->*side = node;
  if (header.*side == parent) header.*side = node;
  while (node->_M_parent != &header && priority(node) > priority(node->_M_parent)) rotate_up(node);
}

Node *_Rb_tree_rebalance_for_erase(Node *node, Node &header) throw() {
  if (header._M_left == node) header._M_left = _Rb_tree_increment(node);
  if (header._M_right == node) header._M_right = _Rb_tree_decrement(node);
  while (node->_M_left || node->_M_right) {
    bool takes_left = !node->_M_right || (node->_M_left && priority(node->_M_left) > priority(node->_M_right));
    rotate_up(takes_left ? node->_M_left : node->_M_right);
  }
  link_to(node) = nullptr;
  return node;
}

} // namespace std
