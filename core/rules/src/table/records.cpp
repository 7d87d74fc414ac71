#include "table/records.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "text/source_text.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail::loading {

bool starts_sheet_error(std::string_view text) {
    static constexpr std::array errors{"#REF!",   "#N/A",  "#VALUE!", "#NAME?",
                                       "#DIV/0!", "#NUM!", "#NULL!",  "#SPILL!"};
    return text.starts_with('#') && std::any_of(errors.begin(), errors.end(), [text](const char* error) {
               return text.starts_with(error);
           });
}

bool starts_comment(std::string_view text) {
    return (text.starts_with('#') && !starts_sheet_error(text)) || text.starts_with("//");
}

bool same_cells(const Record& a, const Record& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Cell& x, const Cell& y) { return x.column == y.column && x.text == y.text; });
}

Result<Record> RecordReader::next() {
    Record record;
    bool follows_digit = false;
    for (std::size_t column = 1; column <= max_table_columns; ++column) {
        width_ = column;
        const std::size_t line = line_;
        const bool continues = follows_digit && separator_ == ',' && !rest_.empty() && is_digit(rest_[0]);
        const std::string_view before = rest_;
        const Result<std::string> written = take_cell();
        if (!written) {
            return written.error().at("column " + std::to_string(column));
        }
        if (std::string text{trimmed(with_ascii_forms(*written))}; !text.empty()) {
            record.push_back({std::move(text), line, column, continues});
        }
        follows_digit = rest_.size() < before.size() && is_digit(before[before.size() - rest_.size() - 1]);
        if (!rest_.starts_with(separator_)) {
            skip_line();
            return record;
        }
        rest_.remove_prefix(1);
    }
    return Error{"a row has at most " + std::to_string(max_table_columns) + " cells"};
}

void RecordReader::skip_line() {
    const std::size_t end = rest_.find('\n');
    rest_.remove_prefix(end == std::string_view::npos ? rest_.size() : end + 1);
    ++line_;
}

Result<std::string> RecordReader::take_cell() {
    skip_padding();
    if (rest_.starts_with('"')) {
        return take_quoted_cell();
    }
    const auto end =
        std::find_if(rest_.begin(), rest_.end(), [this](char c) { return c == separator_ || c == '\n'; });
    std::string text{rest_.begin(), end};
    rest_.remove_prefix(text.size());
    return text;
}

Result<std::string> RecordReader::take_quoted_cell() {
    std::string text;
    while (rest_.starts_with('"')) {
        const std::size_t close = rest_.find('"', 1);
        if (close == std::string_view::npos) {
            return Error{
                "a quote is never closed (end the cell with \", and write a quote inside it as \"\")"};
        }
        text += rest_.substr(1, close - 1);
        rest_.remove_prefix(close + 1);
        text += rest_.starts_with('"') ? "\"" : "";
    }
    skip_padding();
    if (!rest_.empty() && rest_[0] != separator_ && rest_[0] != '\n') {
        return Error{"the quote that starts " + in_quotes(text) +
                     " is not closed at the end of its cell (write a quote inside a quoted cell as \"\")"};
    }
    line_ += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    return text;
}

void RecordReader::skip_padding() {
    while (!rest_.empty() && rest_[0] != separator_ && (rest_[0] == ' ' || rest_[0] == '\t')) {
        rest_.remove_prefix(1);
    }
}

} // namespace lockhit::detail::loading
