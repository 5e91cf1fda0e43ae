Query = .*
