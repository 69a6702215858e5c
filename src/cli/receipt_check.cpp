#include "cli/receipt_check.hpp"

#include <iostream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/report.hpp"
#include "game/care/receipt.hpp"

namespace labyrinth {

int run_receipt_check(const std::string& receipt_or_file, const std::string& key) {
  constexpr size_t largest = 64 << 10;
  const auto file = read_file(receipt_or_file, largest);
  const auto receipt = care::read_receipt(file ? decode_text(*file).value_or("") : receipt_or_file);
  if (!receipt) return report(receipt.error(), std::cerr);
  if (!key.empty() && fold(trim(key)) != receipt->world)
    return report({"bad_receipt", "That receipt was signed by another key than --key."}, std::cerr);
  std::cout << join(care::describe_receipt(*receipt), "\n") << '\n'
            << printable(fmt::format("The signature holds, for the world whose key is {}.\n",
                                     receipt->world));
  if (key.empty())
    std::cout << "To be sure whose that is, compare what `receipt` says in that world.\n";
  return exit_fine;
}

}  // namespace labyrinth
