#pragma once

#include <boost/container/small_vector.hpp>

#include "engine/index_cache.hpp"
#include "engine/record.hpp"

namespace labyrinth {

struct Dossier;

struct CachedRecord {
  Revision revision;
  RecordType::Owned value{nullptr, nullptr};  ///< May outlive the record, for old references.
  bool present = false;
  bool touched = false;  ///< By the running transaction.
  bool editing = false;  ///< It may still hold a reference to change it by.
  const RecordType* type = nullptr;
  Dossier* dossier = nullptr;
  Version version = 0;  ///< Before the open group.
  GroupNumber read_in = 0;
  GroupNumber written_in = 0;
  size_t cost = 0;
};

/// All that is cached under one key. A command asks for some fifty kinds by its sender's id, of
/// which half do not exist, and so finds them all with one fetch from memory.
struct Dossier {
  struct Sheet {
    const RecordType* type;
    std::unique_ptr<CachedRecord> record;  ///< Null for one that is only known to be missing.
  };

  boost::container::small_vector<Sheet, 1> sheets;
  Revision missing;  ///< Of all the sheets with no record.
  std::string key;
  GroupNumber written_in = 0;
  size_t cost = 0;

  Sheet* find(const RecordType& type) {
    for (Sheet& sheet : sheets) {
      if (sheet.type == &type) return &sheet;
    }
    return nullptr;
  }

  Sheet* find(std::string_view kind) {
    for (Sheet& sheet : sheets) {
      if (sheet.type->kind == kind) return &sheet;
    }
    return nullptr;
  }
};

}  // namespace labyrinth
