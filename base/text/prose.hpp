// Small pieces of English for messages and reports.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

std::string listed(const std::vector<std::string>& items, std::string_view last = "and");  // a, b and c
std::string joined(const std::vector<std::string>& items, std::string_view between);
std::string counted(double count, std::string_view one, std::string_view many = {});  // 1 ford, 2 fords
std::string capitalised(std::string text);
std::string in_capitals(const std::string& text);  // in any alphabet that has them
std::string spaced(std::string word);              // light-cavalry as light cavalry
std::string titled(std::string word);              // light-cavalry as Light cavalry
std::string figure(double number);                 // at most two decimals, and none when whole
std::string sentence(std::string text);            // with a capital and a full stop

// For prose and sheets. What is to be typed or read back is a `figure`.
std::string in_fractions(double number);  // 1½ or ¾; or its figure, if it is not a number of quarters
std::string spoken(double number);        // the same, but any other number goes to the nearest half
std::string spoken_count(double count, std::string_view one);  // 40½ points

}  // namespace vedette
