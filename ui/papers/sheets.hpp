// What the sheets share. Each is A4 on its side, with a drawing and small type round it.
#pragma once

#include "ui/papers/typesetter.hpp"

namespace vedette {

const PageStyle& sheet_style();

// With as many more pages as the rest of its report needs, each under the title.
Sheet finish_sheet(Typesetter pages, const std::string& title, Remainder rest = {});

}  // namespace vedette
