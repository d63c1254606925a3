% Solves one program for each line of standard input, so that no puzzle pays for a process.
% A line is the options, a tab and the program. The reply is one line: the number of models,
% the processor seconds for parsing, grounding and solving, and the atoms of the first model.
#script (lua)
function main()
  for line in io.lines() do
    local words, program = line:match("([^\t]*)\t(.*)")
    local options = {}
    for word in words:gmatch("%S+") do table.insert(options, word) end
    local models, first, writing = 0, "", 0
    collectgarbage()
    local start = os.clock()
    local control = clingo.Control(options)
    control:add("base", {}, program)
    control:ground({{"base", {}}})
    control:solve{on_model = function(model)
      models = models + 1
      if models == 1 then
        local before = os.clock()
        first = tostring(model)
        writing = os.clock() - before
      end
    end}
    io.write(models, " ", os.clock() - start - writing, " ", first, "\n")
    io.flush()
  end
end
#end.
