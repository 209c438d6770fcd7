"""The free table: any cards, moved by hand, with hands still secret. `workbook.by_hand` lends its moves to others."""
