"""The browser table. docs/browser.md is its manual.

A request passes `guard`, and `seat_routes` or `host_routes` answers it. The `club` holds each
`table`, which `storage` keeps on disk and `scene` shows to one seat. Whatever is slow is one of the
`jobs`, run by `workers` in other processes. The pages are in `static`.
"""
