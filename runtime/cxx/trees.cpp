// The red-black trees of std::map and std::set (Cormen et al., chapter 13). The header's parent is the root, its
// children are the first and last nodes, and it is the only red node whose grandparent is itself.
#include <map>

namespace std {

using Node = _Rb_tree_node_base;
using Side = Node *Node::*;
constexpr Side LEFT = &Node::_M_left;
constexpr Side RIGHT = &Node::_M_right;

static Side opposite(Side side) { return side == LEFT ? RIGHT : LEFT; }
static Side side_of(Node *node) { return node->_M_parent->_M_left == node ? LEFT : RIGHT; }
static bool is_red(Node *node) { return node && node->_M_color == _S_red; }
static bool is_header(Node *node) { return is_red(node) && (!node->_M_parent || node->_M_parent->_M_parent == node); }

/** Puts `replacement`, which may be null, where `node` hangs. */
static void transplant(Node *node, Node *replacement, Node &header) {
  Node *parent = node->_M_parent;
  (parent == &header ? header._M_parent : parent->*side_of(node)) = replacement;
  if (replacement)
    replacement->_M_parent = parent;
}

static void attach(Node *parent, Side side, Node *child) {
  parent->*side = child;
  if (child)
    child->_M_parent = parent;
}

/** Makes a node the parent of its parent. */
static void rotate_up(Node *node, Node &header) {
  Node *parent = node->_M_parent;
  Side side = side_of(node);
  transplant(parent, node, header);
  attach(parent, side, node->*opposite(side));
  attach(node, opposite(side), parent);
}

static Node *neighbour(Node *node, Side ahead, Side behind) {
  if (is_header(node))
    return node->*behind;
  if (node->*ahead) {
    node = node->*ahead;
    while (node->*behind)
      node = node->*behind;
    return node;
  }
  while (node->_M_parent->*ahead == node && !is_header(node->_M_parent))
    node = node->_M_parent;
  return node->_M_parent;
}

Node *_Rb_tree_increment(Node *node) throw() { return neighbour(node, RIGHT, LEFT); }
Node *_Rb_tree_decrement(Node *node) throw() { return neighbour(node, LEFT, RIGHT); }
const Node *_Rb_tree_increment(const Node *node) throw() { return neighbour((Node *)node, RIGHT, LEFT); }
const Node *_Rb_tree_decrement(const Node *node) throw() { return neighbour((Node *)node, LEFT, RIGHT); }

void _Rb_tree_insert_and_rebalance(bool is_left, Node *node, Node *parent, Node &header) throw() {
  *node = {_S_red, parent, nullptr, nullptr};
  Side side = is_left ? LEFT : RIGHT;
  if (parent == &header)
    header = {_S_red, node, node, node};
  else
    parent->*side = node;
  if (header.*side == parent)
    header.*side = node;
  while (node != header._M_parent && is_red(node->_M_parent)) {
    parent = node->_M_parent;
    Node *grandparent = parent->_M_parent;
    Node *uncle = grandparent->*opposite(side_of(parent));
    grandparent->_M_color = _S_red;
    if (is_red(uncle)) {
      parent->_M_color = _S_black;
      uncle->_M_color = _S_black;
      node = grandparent;
      continue;
    }
    if (side_of(node) != side_of(parent)) {
      rotate_up(node, header);
      parent = node;
    }
    parent->_M_color = _S_black;
    rotate_up(parent, header);
    break;
  }
  header._M_parent->_M_color = _S_black;
}

/** The paths through `node`, which may be null, have one black node too few. */
static void restore_height(Node *node, Node *parent, Node &header) {
  while (parent != &header && !is_red(node)) {
    Side near = parent->_M_left == node ? LEFT : RIGHT;
    Side far = opposite(near);
    if (is_red(parent->*far)) {
      swap(parent->_M_color, (parent->*far)->_M_color);
      rotate_up(parent->*far, header);
    }
    Node *sibling = parent->*far;
    if (!is_red(sibling->*near) && !is_red(sibling->*far)) {
      sibling->_M_color = _S_red;
      node = parent;
      parent = parent->_M_parent;
      continue;
    }
    if (!is_red(sibling->*far)) {
      sibling = sibling->*near;
      rotate_up(sibling, header);
    }
    sibling->_M_color = parent->_M_color;
    parent->_M_color = _S_black;
    (sibling->*far)->_M_color = _S_black;
    rotate_up(sibling, header);
    return;
  }
  if (node)
    node->_M_color = _S_black;
}

Node *_Rb_tree_rebalance_for_erase(Node *node, Node &header) throw() {
  if (header._M_left == node)
    header._M_left = _Rb_tree_increment(node);
  if (header._M_right == node)
    header._M_right = _Rb_tree_decrement(node);
  // A node with two children is replaced by its successor, whose own place is the one that is given up.
  Node *removed = node->_M_left && node->_M_right ? _Rb_tree_increment(node) : node;
  Node *child = removed->_M_left ? removed->_M_left : removed->_M_right;
  Node *parent = removed->_M_parent == node ? removed : removed->_M_parent;
  bool was_red = is_red(removed);
  transplant(removed, child, header);
  if (removed != node) {
    transplant(node, removed, header);
    attach(removed, LEFT, node->_M_left);
    attach(removed, RIGHT, node->_M_right);
    removed->_M_color = node->_M_color;
  }
  if (!was_red)
    restore_height(child, parent, header);
  return node;
}

} // namespace std
