"""Games on five unreliable phones, against a table that is killed now and then."""
