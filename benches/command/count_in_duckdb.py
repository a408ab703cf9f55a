"""Counts the domains in the key `url` of JSON Lines on standard input, as `etld count` does."""

import duckdb
from psl_core.duckdb import register_functions

QUERY = """
    SELECT count(*) AS count, registrable_domain(url) AS domain
    FROM read_json('/dev/stdin', format = 'newline_delimited', columns = {'url': 'VARCHAR'})
    GROUP BY domain HAVING domain IS NOT NULL ORDER BY count DESC, domain
"""

connection = duckdb.connect(config={"threads": 1})
register_functions(connection)
for count, domain in connection.execute(QUERY).fetchall():
    print(f"{count}\t{domain}")
