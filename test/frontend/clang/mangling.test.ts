import { expect, test } from 'vitest';
import { demangledName } from '../../../src/frontend/mangling.ts';

test.each([
  ['_Z1kPi', 'k'],
  ['_ZN12_GLOBAL__N_12ns1fIfEEvPT_', 'ns::f'],
  ['_ZZ1kPiE4tile', 'tile'],
  ['_ZSt4cout', 'std::cout'],
  ['_ZNSt10filesystem6statusERKNS_7__cxx114pathE', 'std::filesystem::status'],
  ['_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4findEcm', 'std::basic_string::find'],
  ['_ZNSt5arrayIiLm12EE4sizeEv', 'std::array::size'],
  ['_ZNSolsEi', 'std::ostream::operator<<'],
  ['_ZNSt6localeD1Ev', 'std::locale::~locale'],
  ['_ZNSt13runtime_errorC2EPKc', 'std::runtime_error::runtime_error'],
  ['_Z4nameB5cxx11v', 'name'],
  ['_ZTVN10__cxxabiv117__class_type_infoE', 'vtable for __cxxabiv1::__class_type_info'],
  ['_Znwm', 'operator new'],
  ['puts', undefined],
])('%s is %s', (symbol, name) => {
  expect(demangledName(symbol)).toBe(name);
});
